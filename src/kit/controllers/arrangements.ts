import type { Size } from '../geometry.js';
import { windowOf } from './connection.js';

/**
 * - `stack`: the figures above the board, and the controls under it.
 * - `side`: both beside the board. The figures have a row of their own there, unless the frame is `data-short`.
 * - `fold`: as `stack`, with the controls folded into the menu.
 * - `scroll`: as `stack`, in a frame that scrolls, where there is no menu to fold the controls into.
 * - `thumbs`: half of the touch pad on each side of the board, under the figures and the buttons.
 * - `slim`: the figures above the board, and each half of the touch pad in one file beside it.
 * - `end-stack`, `end-side`: the board gives up room to what has the class `beside-board`, under it or at its side.
 * - `end-short`: as `end-stack`, where the figures must give way too.
 */
export type Arrangement =
  'stack' | 'side' | 'fold' | 'scroll' | 'thumbs' | 'slim' | 'end-stack' | 'end-side' | 'end-short';

/** The controls go beside the board where it then has this many times the area. Keeping them in view is worth some. */
const SIDE_GAIN = { stack: 1.3, fold: 0.7, scroll: 0.7, slim: 0.8 };
/** They fold or scroll away where the board would otherwise get less than this share of the height. */
export const LEAST_SHARE = 0.55;
/** A frame that is this many times as wide as it is high has its result at the board's side. */
const WIDE = 1.3;
/** Below this height there is no room for the figures, a board and a result. */
const SHORT = 300;

const areaOf = ({ width, height }: Size) => width * height;

/**
 * Tries the arrangements for a board that is short of height, and leaves the best in place.
 * `arrange` puts one in place and gives the board's size in it, which is `stacked` in `stack`.
 */
export function arrangeLowBoard(
  [frame, top, stage, below]: readonly HTMLElement[],
  stacked: Size,
  canFold: boolean,
  arrange: (arrangement: Arrangement) => Size,
): void {
  const least = LEAST_SHARE * frame.offsetHeight;
  stage.style.setProperty('--_least', `${least}px`);
  // A pad for two thumbs is never folded away.
  const hasThumbs = below.querySelector('.thumb:not(:empty) + .thumb:not(:empty)')?.checkVisibility();
  const cramped = hasThumbs ? 'slim' : canFold ? 'fold' : 'scroll';
  const { innerWidth, innerHeight } = windowOf(frame);
  const slimGain = innerWidth > innerHeight ? 1 : SIDE_GAIN.stack;
  const isCramped = stacked.height < least || (hasThumbs && areaOf(arrange('slim')) > slimGain * areaOf(stacked));
  const upright = isCramped ? cramped : 'stack';
  const [rival, sideways] = [isCramped ? arrange(upright) : stacked, arrange(hasThumbs ? 'thumbs' : 'side')];
  const overflows = () => top.offsetHeight + below.offsetHeight > stage.clientHeight;
  frame.toggleAttribute('data-short', overflows());
  const isBetter = areaOf(sideways) > SIDE_GAIN[upright] * areaOf(rival);
  if (!isBetter || overflows()) arrange(upright);
}

/** Where a result goes that must not cover the board. */
export const endArrangement = ({ clientWidth, clientHeight }: HTMLElement): Arrangement =>
  clientWidth > WIDE * clientHeight ? 'end-side' : clientHeight < SHORT ? 'end-short' : 'end-stack';

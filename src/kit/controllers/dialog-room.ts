import { LEAST_SHARE } from './arrangements.js';
import { windowOf } from './connection.js';

/** A dialog had better scroll than leave its game less than this, or less than the board's least share. */
const LEAST_HEIGHT = 240;

/** How much of a box's content can be seen at once, and how much more there is. */
function overflowOf(box: HTMLElement): { shown: number; excess: number } {
  const { scrollHeight, clientHeight, offsetHeight } = box;
  const onScreen = windowOf(box).innerHeight - (offsetHeight - clientHeight);
  const shown = getComputedStyle(box).overflowY === 'visible' ? onScreen : Math.min(clientHeight, onScreen);
  return { shown, excess: scrollHeight - shown };
}

/**
 * Where a dialog would scroll, the frame's height at which it does not. If it must anyway, the frame is kept within it.
 * `boxes` are those from the game's own up to the dialog.
 */
export function heightInDialog(frame: HTMLElement, boxes: readonly HTMLElement[]): number | undefined {
  const [fullest] = boxes.map(overflowOf).sort((first, second) => second.excess - first.excess);
  if (!(fullest?.excess > 0)) return undefined;
  // Heights are rounded.
  const height = frame.offsetHeight - fullest.excess - 1;
  return height < Math.max(LEAST_HEIGHT, LEAST_SHARE * fullest.shown) ? fullest.shown : height;
}

import type { ReactiveController } from 'lit';
import { sameValue } from '../../logic/core/options.js';
import { Channel } from '../../session/channel.js';
import { ancestorsToDialog } from '../ancestors.js';
import type { Size } from '../geometry.js';
import type { Ref } from '../ref.js';
import { whileConnected, windowOf, type Host } from './connection.js';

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
type Arrangement = 'stack' | 'side' | 'fold' | 'scroll' | 'thumbs' | 'slim' | 'end-stack' | 'end-side' | 'end-short';

const ASSUMED_WIDTH = 480;
/** The controls go beside the board where it then has this many times the area. Keeping them in view is worth some. */
const SIDE_GAIN = { stack: 1.3, fold: 0.7, scroll: 0.7, slim: 0.8 };
/** They fold or scroll away where the board would otherwise get less than this share of the height. */
const LEAST_SHARE = 0.55;
/** A dialog had better scroll than leave its game less than this, or less than that share. */
const LEAST_HEIGHT = 240;
/** A frame that is this many times as wide as it is high has its result at the board's side. */
const WIDE = 1.3;
/** Below this height there is no room for the figures, a board and a result. */
const SHORT = 300;
/** Below this height the board's room is too little for an end screen. A finger needs taller buttons. */
const LOW = { mouse: 320, touch: 400 };

/**
 * Arranges the frame so that all of it fits the screen and the host's box, with the board as large as can be.
 * It tries the arrangements in turn, since CSS cannot ask how much height there would be to spare.
 */
export class Layout implements ReactiveController {
  readonly frame: Ref = {};
  readonly stage: Ref = {};
  readonly top: Ref = {};
  readonly below: Ref = {};
  /** The screen has another width, as when a phone is turned. Its height also changes as the browser's bars come and go. */
  readonly onTurn = new Channel();
  isFolded = false;
  /** The end screen needs the whole frame. */
  isLow = false;
  readonly #host: Host;
  readonly #sizeAt: (room: number) => Size;
  readonly #canFold: () => boolean;
  readonly #onChange: () => void;
  #observer?: ResizeObserver;
  /** Where the game is in a dialog, the boxes from its own up to that. */
  #inDialog: HTMLElement[] = [];
  #room = ASSUMED_WIDTH;
  #isStale = true;
  /** What the board has given up room to. */
  #beside: Element | null = null;
  /** The frame's box after the last fit. */
  #box?: number[];

  constructor(host: Host, sizeAt: (room: number) => Size, canFold: () => boolean, onChange: () => void) {
    (this.#host = host).addController(this);
    this.#sizeAt = sizeAt;
    this.#canFold = canFold;
    this.#onChange = onChange;
    whileConnected(host, (listen, window) => {
      this.#inDialog = ancestorsToDialog(host);
      let width: number | undefined;
      listen(window, 'resize', () => {
        this.invalidate();
        if (width !== window.innerWidth) this.onTurn.publish();
        width = window.innerWidth;
      });
      this.invalidate();
    });
  }

  /** The board's size in the view's units. */
  get size(): Size {
    return this.#sizeAt(this.#room);
  }

  /** What stands in the frame has changed. */
  invalidate(): void {
    this.#isStale = true;
    this.#host.requestUpdate();
  }

  /** Scrolls the page by as little as shows the whole frame, before the next frame is drawn. */
  bringIntoView(onScroll: () => void): void {
    void this.#host.updateComplete.then(() => {
      const host = this.#host;
      const { top } = host.getBoundingClientRect();
      host.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      if (host.getBoundingClientRect().top !== top) onScroll();
    });
  }

  hostUpdated(): void {
    const frame = this.frame.value;
    if (!frame || !this.#host.isConnected) return;
    const beside = frame.querySelector('.below .beside-board');
    if (this.#isStale || beside !== this.#beside) this.#fit(frame, beside);
    if (this.#observer) return;
    const window = windowOf(frame);
    // A new shape moves the page and may bring a scrollbar, which inside the observer's turn counts as a resize loop.
    this.#observer = new window.ResizeObserver(
      () => sameValue(this.#boxOf(frame), this.#box) || window.requestAnimationFrame(() => this.invalidate()),
    );
    for (const box of [frame, ...this.#inDialog.flatMap(({ children }) => [...children])]) this.#observer.observe(box);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  #fit(frame: HTMLElement, beside: Element | null): void {
    const stage = this.stage.value as HTMLElement;
    const whole = stage.parentElement as HTMLElement;
    const before = [this.size, this.isFolded, this.isLow];
    const { style } = whole;
    const setRatio = (name: string) => style.setProperty(name, String(this.size.width / this.size.height));
    const scaleOf = ({ width, height }: Size) => Math.min(stage.clientWidth / width, stage.clientHeight / height);
    const arrange = (arrangement: Arrangement) => {
      frame.dataset.layout = arrangement;
      this.isFolded = arrangement === 'fold';
      // The shape at the last width is nearly always the shape at this one, which saves a layout.
      setRatio('--_shape');
      this.#room = stage.clientWidth || this.#room;
      setRatio('--_shape');
      const scale = scaleOf(this.size);
      const [width, height] = [scale * this.size.width, scale * this.size.height];
      return { width, height, area: width * height };
    };

    frame.removeAttribute('data-short');
    style.height = '';
    style.setProperty('--_limit', '');
    let stacked = arrange('stack');
    const limit = this.#heightInDialog(frame);
    if (limit) {
      style.setProperty('--_limit', `${limit}px`);
      stacked = arrange('stack');
    }
    const [top, below] = [this.top.value as HTMLElement, this.below.value as HTMLElement];
    if (stacked.width < stage.clientWidth - 2 && top.offsetHeight > 0) {
      const least = LEAST_SHARE * frame.offsetHeight;
      stage.style.setProperty('--_least', `${least}px`);
      // A pad for two thumbs is never folded away.
      const hasThumbs = below.querySelector('.thumb:not(:empty) + .thumb:not(:empty)')?.checkVisibility();
      const cramped = hasThumbs ? 'slim' : this.#canFold() ? 'fold' : 'scroll';
      const { innerWidth, innerHeight } = windowOf(frame);
      const slimGain = innerWidth > innerHeight ? 1 : SIDE_GAIN.stack;
      const isCramped = stacked.height < least || (hasThumbs && arrange('slim').area > slimGain * stacked.area);
      const upright = isCramped ? cramped : 'stack';
      const [rival, sideways] = [isCramped ? arrange(upright) : stacked, arrange(hasThumbs ? 'thumbs' : 'side')];
      const overflows = () => top.offsetHeight + below.offsetHeight > stage.clientHeight;
      frame.toggleAttribute('data-short', overflows());
      const isBetter = sideways.area > SIDE_GAIN[upright] * rival.area;
      if (!isBetter || overflows()) arrange(upright);
      // A board that is shrunk for its height may have a wider form that loses nothing more.
      const scale = scaleOf(this.size);
      if (scale > 0 && scaleOf(this.#sizeAt(this.#room / scale)) > scale - 0.01)
        this.#room = Math.floor(this.#room / scale);
    }
    if (beside) {
      // The frame stays as high as it is in play, so that the page does not move.
      style.height = getComputedStyle(whole).height;
      const { clientWidth, clientHeight } = whole;
      arrange(clientWidth > WIDE * clientHeight ? 'end-side' : clientHeight < SHORT ? 'end-short' : 'end-stack');
    }
    this.#beside = beside;
    this.isLow = stage.clientHeight < LOW[windowOf(frame).matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse'];
    setRatio('--_aspect');
    this.#isStale = false;
    this.#box = this.#boxOf(frame);
    if (!sameValue(before, [this.size, this.isFolded, this.isLow])) this.#onChange();
  }

  /** Where a dialog would scroll, the height at which it does not. If it must anyway, the frame is kept within it. */
  #heightInDialog({ offsetHeight }: HTMLElement): number | undefined {
    const [fullest] = this.#inDialog.map(overflowOf).sort((first, second) => second.excess - first.excess);
    if (!(fullest?.excess > 0)) return undefined;
    // Heights are rounded.
    const height = offsetHeight - fullest.excess - 1;
    return height < Math.max(LEAST_HEIGHT, LEAST_SHARE * fullest.shown) ? fullest.shown : height;
  }

  #boxOf({ offsetWidth, offsetHeight }: HTMLElement): number[] {
    return [offsetWidth, offsetHeight, ...this.#inDialog.map(({ scrollHeight }) => scrollHeight)];
  }
}

/** How much of a box's content can be seen at once, and how much more there is. */
function overflowOf(box: HTMLElement): { shown: number; excess: number } {
  const { scrollHeight, clientHeight, offsetHeight } = box;
  const onScreen = windowOf(box).innerHeight - (offsetHeight - clientHeight);
  const shown = getComputedStyle(box).overflowY === 'visible' ? onScreen : Math.min(clientHeight, onScreen);
  return { shown, excess: scrollHeight - shown };
}

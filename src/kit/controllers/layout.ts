import type { ReactiveController } from 'lit';
import { sameValue } from '../../logic/core/options.js';
import { Channel } from '../../session/channel.js';
import { ancestorsToDialog } from '../ancestors.js';
import type { Size } from '../geometry.js';
import type { Ref } from '../ref.js';
import { arrangeLowBoard, endArrangement, type Arrangement } from './arrangements.js';
import { whileConnected, windowOf, type Host } from './connection.js';
import { heightInDialog } from './dialog-room.js';

const ASSUMED_WIDTH = 480;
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
    const beside = (this.below.value as HTMLElement).querySelector('.beside-board');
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
    const [top, stage, below] = [this.top, this.stage, this.below].map(({ value }) => value as HTMLElement);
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
      return { width: scale * this.size.width, height: scale * this.size.height };
    };

    frame.removeAttribute('data-short');
    style.height = '';
    style.setProperty('--_limit', '');
    let stacked = arrange('stack');
    const limit = heightInDialog(frame, this.#inDialog);
    if (limit) {
      style.setProperty('--_limit', `${limit}px`);
      stacked = arrange('stack');
    }
    if (stacked.width < stage.clientWidth - 2 && top.offsetHeight > 0) {
      arrangeLowBoard([frame, top, stage, below], stacked, this.#canFold(), arrange);
      // A board that is shrunk for its height may have a wider form that loses nothing more.
      const scale = scaleOf(this.size);
      if (scale > 0 && scaleOf(this.#sizeAt(this.#room / scale)) > scale - 0.01)
        this.#room = Math.floor(this.#room / scale);
    }
    if (beside) {
      // The frame stays as high as it is in play, so that the page does not move.
      style.height = getComputedStyle(whole).height;
      arrange(endArrangement(whole));
    }
    this.#beside = beside;
    this.isLow = stage.clientHeight < LOW[windowOf(frame).matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse'];
    setRatio('--_aspect');
    this.#isStale = false;
    this.#box = this.#boxOf(frame);
    if (!sameValue(before, [this.size, this.isFolded, this.isLow])) this.#onChange();
  }

  #boxOf({ offsetWidth, offsetHeight }: HTMLElement): number[] {
    return [offsetWidth, offsetHeight, ...this.#inDialog.map(({ scrollHeight }) => scrollHeight)];
  }
}

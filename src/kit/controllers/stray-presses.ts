import { isSimulated } from '../simulated.js';

/** For this long after a game ends, its last keys and taps are still arriving. */
const END_MS = 900;
/** They count as still arriving for as long as they come this close together, as two a second do. */
const BURST_MS = 600;
/** A second press this soon and this near is the rest of a double click. */
const DOUBLE_MS = 500;
const DOUBLE_PIXELS = 24;

/** Drops a press that was aimed at the screen before this one. */
export class StrayPresses {
  #screen = '';
  /** The latest press was one of those. */
  #isStray = false;
  #guardedUntil = 0;
  #lastPress?: PointerEvent;
  #hasChanged = false;
  readonly #onPress: () => void;

  constructor(onPress: () => void) {
    this.#onPress = onPress;
  }

  /** What is under the pointer is no longer what the last press found there. */
  readonly screenChanged = (): void => {
    this.#hasChanged = true;
  };

  /** Notes which screen is shown now. */
  show(screen: string): void {
    if (screen !== this.#screen) this.screenChanged();
    this.#screen = screen;
  }

  /** The end comes at a moment that the visitor did not choose. */
  gameEnded(): void {
    this.#guardedUntil = performance.now() + END_MS;
  }

  gameChanged(): void {
    this.#guardedUntil = 0;
    this.screenChanged();
  }

  /** Whether a key or a tap that comes now is left over from the game that has just ended. */
  isLeftOver(): boolean {
    const now = performance.now();
    if (now >= this.#guardedUntil) return false;
    this.#guardedUntil = Math.max(this.#guardedUntil, now + BURST_MS);
    return true;
  }

  /** For the frame's `pointerdown` and `click`, ahead of any listener inside it or in its slots. */
  readonly listener = {
    capture: true,
    handleEvent: (event: PointerEvent): void => {
      if (isSimulated(event)) return;
      if (event.type === 'pointerdown') this.#judge(event);
      if (!this.#isStray) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };

  #judge(press: PointerEvent): void {
    this.#onPress();
    const last = this.#lastPress;
    const isDouble =
      !!last &&
      press.timeStamp - last.timeStamp < DOUBLE_MS &&
      Math.hypot(press.clientX - last.clientX, press.clientY - last.clientY) < DOUBLE_PIXELS;
    this.#isStray = this.isLeftOver() || (isDouble && this.#hasChanged);
    if (this.#isStray) return;
    this.#lastPress = press;
    this.#hasChanged = false;
  }
}

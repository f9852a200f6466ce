import { isSimulated } from '../simulated.js';

/** For this long after the end screen shows, the game's last keys and taps are still arriving, and press nothing. */
export const END_GUARD_MS = 1000;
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
    this.#guardedUntil = performance.now() + END_GUARD_MS;
  }

  gameChanged(): void {
    this.#guardedUntil = 0;
    this.screenChanged();
  }

  /** Whether a key or a tap that comes now is left over from the game that has just ended. */
  isLeftOver(): boolean {
    return performance.now() < this.#guardedUntil;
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

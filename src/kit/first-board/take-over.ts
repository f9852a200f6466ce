import type { EarlyInput } from './handover.js';

interface Needs {
  readonly root: ShadowRoot;
  readonly board: HTMLElement;
  /** A press on the board starts the game, and is no move. */
  readonly hasStartScreen: boolean;
  /** Presses Play for the visitor, if that is safe to do unseen. */
  play(): void;
}

/** Gives the element what the visitor did to its first board, as if it had been there. */
export function replayEarlyInput({ events, hadFocus }: EarlyInput, { root, board, hasStartScreen, play }: Needs): void {
  if (hadFocus) board.focus({ preventScroll: true });
  for (const [event, x, y] of events) {
    if (event instanceof KeyboardEvent) {
      board.dispatchEvent(new KeyboardEvent(event.type, event));
    } else if (hasStartScreen) {
      if (event.type === 'click') play();
    } else {
      const { left, top, width, height } = board.getBoundingClientRect();
      const [clientX, clientY] = [left + x * width, top + y * height];
      const { type, pointerId, pointerType, isPrimary, button, buttons, detail } = event;
      const init = { pointerId, pointerType, isPrimary, button, buttons, detail, clientX, clientY };
      const copy = new PointerEvent(type, { ...init, bubbles: true, cancelable: true, composed: true });
      root.elementFromPoint(clientX, clientY)?.dispatchEvent(copy);
    }
  }
}

import type { EarlyInput } from './handover.js';

interface Needs {
  readonly board: HTMLElement;
  /** The visitor may make a move now. */
  isInteractive(): boolean;
  /** Presses Play for the visitor, if that is safe to do before the start screen has been seen. */
  play(): void;
}

const isPlay = (event: KeyboardEvent | PointerEvent) =>
  event.type === 'click' || (event.type === 'keydown' && /Space|Enter/.test((event as KeyboardEvent).code));

function pointAt(board: HTMLElement, event: PointerEvent, x: number, y: number): void {
  const { left, top, width, height } = board.getBoundingClientRect();
  const [clientX, clientY] = [left + x * width, top + y * height];
  const { type, pointerId, pointerType, isPrimary, button, buttons, detail } = event;
  const init = { pointerId, pointerType, isPrimary, button, buttons, detail, clientX, clientY };
  // A game may lay buttons over its board.
  const under = (board.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
  const target = under && board.parentNode?.contains(under) ? under : board;
  target.dispatchEvent(new PointerEvent(type, { ...init, bubbles: true, cancelable: true, composed: true }));
}

/** Gives the element what the visitor did to its first board. Behind a start screen, all of that is one press of Play. */
export function replayEarlyInput({ events, hadFocus }: EarlyInput, { board, isInteractive, play }: Needs): void {
  if (hadFocus) board.focus({ preventScroll: true });
  if (!isInteractive()) return void (events.some(([event]) => isPlay(event)) && play());
  for (const [event, x, y] of events) {
    if (!isInteractive()) return;
    if (event instanceof KeyboardEvent) board.dispatchEvent(new KeyboardEvent(event.type, event));
    else pointAt(board, event, x, y);
  }
}

import { TICKS_PER_SECOND } from '../../logic/core/rules.js';
import { windowOf } from './connection.js';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall the game goes on from where it was, and does not race to catch up. */
const LONGEST_FRAME_MS = 4 * TICK_MS;

interface Needs {
  /** How fast time passes. */
  speed(): number;
  /** The picture changes as time passes. */
  isMoving(): boolean;
  /** The game does, whether or not the picture shows it. */
  isTicking(): boolean;
  isOnScreen(): boolean;
  advance(milliseconds: number): void;
  paint(): void;
}

/**
 * The clock of the session and the picture. It asks for a frame only while something on screen moves.
 * Returns a function that asks for a paint.
 */
export function frameLoop(
  host: Element,
  { speed, isMoving, isTicking, isOnScreen, advance, paint }: Needs,
): () => void {
  let frame = 0;
  /** The window that was asked for that frame. */
  let asked: Window | undefined;
  let lastTime: number | undefined;
  let isDirty = false;

  function request(): void {
    if (isOnScreen()) {
      frame ||= (asked = windowOf(host)).requestAnimationFrame(onFrame);
    } else {
      asked?.cancelAnimationFrame(frame);
      frame = 0;
      lastTime = undefined;
    }
  }

  function onFrame(time: number): void {
    const elapsed = Math.min(time - (lastTime ?? time - TICK_MS), LONGEST_FRAME_MS) * speed();
    lastTime = time;
    isDirty ||= isMoving();
    try {
      advance(elapsed);
      if (isDirty) {
        isDirty = false;
        paint();
      }
    } finally {
      frame = 0;
    }
    if (isDirty || isMoving() || isTicking()) request();
    else lastTime = undefined;
  }

  return () => {
    isDirty = true;
    request();
  };
}

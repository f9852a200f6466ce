import { TICKS_PER_SECOND } from '../../logic/core/rules.js';
import type { Session } from '../../session/session.js';
import type { Animations } from './animations.js';
import { windowOf } from './connection.js';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall the game goes on from where it was, and does not race to catch up. */
const LONGEST_FRAME_MS = 4 * TICK_MS;

/**
 * The clock of the session and the picture. It asks for a frame only while something on screen moves.
 * Returns a function that asks for a paint.
 */
export function frameLoop(
  host: Element,
  session: Session,
  animations: Animations,
  isOnScreen: () => boolean,
  paint: () => void,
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
    const { isTicking, game } = session;
    const elapsed = Math.min(time - (lastTime ?? time - TICK_MS), LONGEST_FRAME_MS) * (game.playback?.speed ?? 1);
    lastTime = time;
    isDirty ||= session.busy || animations.moving || (isTicking && game.runner.hasClock);
    try {
      animations.advance(elapsed);
      session.advance(elapsed);
      if (isDirty) {
        isDirty = false;
        paint();
      }
    } finally {
      frame = 0;
    }
    if (isDirty || session.busy || animations.moving || session.isTicking) request();
    else lastTime = undefined;
  }

  return () => {
    isDirty = true;
    request();
  };
}

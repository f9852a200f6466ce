import type { Stage } from './stage.js';
import type { View } from './view.js';

/** The action for a swipe in that direction, if there is one. */
export type Swipe = (way: 'Left' | 'Right' | 'Up' | 'Down') => string | undefined;

/** A swipe is this share of the board's width. */
const SWIPE = 1 / 16;

/** Lets a view's presses and its swipes share the pointer. A press that follows the pointer itself keeps the drag. */
export function pressOrSwipe(stage: Stage, press: View['press'], swipe: Swipe): View['press'] {
  return (start) => {
    const own = press?.(start);
    if (own?.move) return own;
    let from = start;
    let last: string | undefined;
    return {
      move(point) {
        const [x, y] = [point.x - from.x, point.y - from.y];
        if (Math.hypot(x, y) < SWIPE * stage.size.width) return;
        const action = swipe(Math.abs(x) > Math.abs(y) ? (x < 0 ? 'Left' : 'Right') : y < 0 ? 'Up' : 'Down');
        from = point;
        if (action && action !== last) stage.act((last = action));
      },
      release: (point) => (last ? own?.cancel?.() : own?.release?.(point)),
      cancel: () => own?.cancel?.(),
    };
  };
}

import type { Control } from './controls.js';
import type { Stage } from './stage.js';
import type { View } from './view.js';

/** A swipe is this share of the board's width. */
const SWIPE = 1 / 16;

/** A swipe presses the control of that arrow key. A view's own press that follows the pointer itself keeps the drag. */
export function pressOrSwipe(stage: Pick<Stage, 'size'>, press: View['press'], swiped: () => Control[]): View['press'] {
  return (start) => {
    const own = press?.(start);
    const controls = own?.move ? [] : swiped();
    if (controls.length === 0) return own;
    let from = start;
    let last: Control | undefined;
    return {
      move(point) {
        const [x, y] = [point.x - from.x, point.y - from.y];
        if (Math.hypot(x, y) < SWIPE * stage.size.width) return;
        const way = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'Left' : 'Right') : y < 0 ? 'Up' : 'Down';
        const control = controls.findLast(({ keys }) => keys?.includes(`Arrow${way}`));
        from = point;
        if (control && control !== last) (last = control).press?.(false);
      },
      release: (point) => (last ? own?.cancel?.() : own?.release?.(point)),
      cancel: () => own?.cancel?.(),
    };
  };
}

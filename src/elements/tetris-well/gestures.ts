import type { Gesture, Touchpoint } from '../../kit/index.js';
import { slide } from './input.js';
import type { Layout } from './layout.js';
import type { WellStage } from './settings.js';

/** A flick covers this distance in its last moments. */
const FLICK_REACH = 45;
const FLICK_MS = 120;

/** Drag to move by cells, tap to turn, flick down to drop, and flick up or tap its tray to hold. */
export function startGesture(stage: WellStage, { cell, hold }: Layout, start: Touchpoint): Gesture {
  const { pieces } = stage.world;
  // What is left of a gesture when its piece locks must not move the next.
  const isStale = () => stage.world.pieces !== pieces;
  const path = [start];
  let across = 0;
  let down = 0;

  return {
    move(point) {
      const last = path[path.length - 1];
      const [dx, dy] = [point.x - last.x, point.y - last.y];
      path.push(point);
      if (isStale()) return;
      // Each movement counts on one axis only, so that a flick does not slip a column on its way down.
      if (Math.abs(dx) >= Math.abs(dy)) across += dx / cell;
      else down = Math.max(0, down + dy / cell);
      const [columns, rows] = [Math.trunc(across), Math.trunc(down)];
      across -= columns;
      down -= rows;
      slide(stage, columns < 0 ? 'left' : 'right', Math.abs(columns));
      slide(stage, 'down', rows);
    },
    release(point) {
      if (isStale()) return;
      const from = path.findLast(({ time }) => point.time - time > FLICK_MS) ?? start;
      const dy = point.y - from.y;
      const isTap = point.x === start.x && point.y === start.y && path.length === 1;
      const isOnHold = hold && start.x < hold.x + hold.width && start.y < hold.y + hold.height;
      if (isTap) stage.act(isOnHold ? 'hold' : 'cw');
      else if (Math.abs(dy) > Math.max(FLICK_REACH, Math.abs(point.x - from.x))) stage.act(dy > 0 ? 'drop' : 'hold');
    },
  };
}

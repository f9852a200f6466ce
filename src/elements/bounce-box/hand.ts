import { clamp, type Point, type Touchpoint } from '../../kit/index.js';
import { MAX_SIZE } from '../../logic/bounce-box/options.js';
import { KEYS, inBox, nearestBall, type Input } from './input.js';
import type { Picture } from './painter.js';
import type { BounceStage } from './settings.js';

/** A ball can be grabbed this many CSS pixels outside its edge. */
const GRAB_MARGIN = 14;

/** A fling takes its speed from this much of the end of the drag. */
const FLING_MS = 90;

/** 1 or -1 for a command along the axis from `low` to `high`, and 0 for any other. */
const direction = (command: string, low: string, high: string) => Number(command === high) - Number(command === low);

/** The classic toy's input: grab and fling with a pointer, and push with keys. */
export function createHand(stage: BounceStage, picture: Picture): Input {
  /** The ball that was grabbed last, which is the one that the keys push. */
  let chosen = 0;
  let grip: 'open' | 'closed' | 'lost' = 'open';

  const ballAt = (point: Point) =>
    nearestBall(stage, inBox(stage, point), stage.options.radius + (GRAB_MARGIN * devicePixelRatio) / stage.scale);

  function fling(vx: number, vy: number): void {
    const [x, y] = [vx, vy].map((speed) => Math.round(clamp(speed, -MAX_SIZE, MAX_SIZE)));
    grip = 'open';
    stage.act(`fling ${chosen} ${x} ${y}`);
  }

  function pushBall(command: string): void {
    const { vx, vy, across, down, count } = stage.world.scene;
    const size = Math.min(stage.options.boxWidth, stage.options.boxHeight);
    const push = size * 0.3 + 0.6 * Math.sqrt(Math.hypot(across.pull, down.pull) * size);
    if (count > 1) picture.marked = chosen;
    fling(
      vx[chosen] + push * direction(command, 'left', 'right'),
      vy[chosen] + push * direction(command, 'up', 'down'),
    );
  }

  return {
    draggable: (point) => ballAt(point) >= 0,
    hover: (point) => (grip === 'closed' ? 'grabbing' : point && ballAt(point) >= 0 ? 'grab' : undefined),

    press(start) {
      const ball = ballAt(start);
      if (ball < 0) return undefined;
      const { x, y, across, down } = stage.world.scene;
      const offset = { x: x[ball] - start.x, y: y[ball] - start.y };
      let trail: Touchpoint[] = [];
      const move = (point: Touchpoint) => {
        // Events can be sparse, so the one before is kept however old it is.
        trail = [
          ...trail.filter(({ time }, index) => point.time - time < FLING_MS || index === trail.length - 1),
          point,
        ];
        stage.act(
          `hold ${ball} ${clamp(point.x + offset.x, across.min, across.max)} ${clamp(point.y + offset.y, down.min, down.max)}`,
        );
      };
      picture.marked = chosen = ball;
      grip = 'closed';
      move(start);
      return {
        move,
        release(end) {
          const from = trail[0];
          const rested = trail.every(({ time }) => end.time - time > FLING_MS);
          const rate = rested ? 0 : 1000 / Math.max(16, end.time - from.time);
          picture.marked = null;
          fling((end.x - from.x) * rate, (end.y - from.y) * rate);
        },
        cancel() {
          picture.marked = null;
          grip = 'lost';
        },
      };
    },

    // A press that a pause cut short can let go of its ball only once play goes on.
    tick() {
      if (grip === 'lost') fling(0, 0);
    },

    controls: () =>
      Object.entries(KEYS).map(([command, keys]) => ({
        command,
        label: stage.text('push'),
        keys,
        isHeld: command === 'left' || command === 'right',
        press: () => pushBall(command),
      })),
  };
}

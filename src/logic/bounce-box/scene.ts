import { TICKS_PER_SECOND } from '../core/rules.js';
import type { Options } from './options.js';

export type Wall = 'left' | 'right' | 'top' | 'bottom';

export const TICK = 1 / TICKS_PER_SECOND;

/** Flight along one axis is independent of the other, so the same code serves both. */
export interface Axis {
  readonly position: Float64Array;
  readonly velocity: Float64Array;
  /** The range of a ball's centre. */
  readonly min: number;
  readonly max: number;
  readonly walls: readonly [low: Wall, high: Wall];
  pull: number;
  /** The part of a lift out of a wall that a ball's squared speed could not pay for. The next ball to be lifted pays it. */
  owed: number;
}

/** The balls and their box. All balls have one radius and one mass. */
export interface Scene {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  readonly across: Axis;
  readonly down: Axis;
  readonly radius: number;
  readonly restitution: number;
  /** The share of its speed that a ball keeps against the air in a tick. */
  readonly glide: number;
  /** Whether energy is lost, so that balls can come to rest. */
  readonly lossy: boolean;
  count: number;
  /** The seconds that a move covers. It lives here because a fractional argument would be allocated at every call. */
  span: number;
  /** This tick's wall bounces, and the wall and ball of the last. */
  bounces: number;
  lastWall: Wall;
  lastBall: number;
}

export const clamp = (value: number, min: number, max: number): number =>
  value < min ? min : value > max ? max : value;

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** `base` to a power below 1, from square roots alone, which every engine rounds alike. */
function power(base: number, exponent: number): number {
  let product = 1;
  for (let rest = exponent, root = base; rest > 0; rest %= 1) {
    root = Math.sqrt(root);
    rest *= 2;
    if (rest >= 1) product *= root;
  }
  return product;
}

/** A scene that holds the first ball, with room for `capacity`. */
export function createScene(options: Options, capacity: number): Scene {
  const { radius, restitution, airDrag } = options;
  const axis = (index: number, size: number, walls: Axis['walls']): Axis => {
    const position = new Float64Array(capacity);
    const velocity = new Float64Array(capacity);
    position[0] = options.startPosition[index];
    velocity[0] = options.velocity[index];
    return { position, velocity, min: radius, max: size - radius, walls, pull: options.gravity[index], owed: 0 };
  };
  const across = axis(0, options.boxWidth, ['left', 'right']);
  const down = axis(1, options.boxHeight, ['top', 'bottom']);
  return {
    x: across.position,
    y: down.position,
    vx: across.velocity,
    vy: down.velocity,
    across,
    down,
    radius,
    restitution,
    glide: power(1 - airDrag, TICK),
    lossy: restitution < 1 || airDrag > 0,
    count: 1,
    span: TICK,
    bounces: 0,
    lastWall: 'left',
    lastBall: 0,
  };
}

export function countBounce(scene: Scene, axis: Axis, ball: number, side: number): void {
  scene.bounces++;
  scene.lastWall = axis.walls[side > 0 ? 1 : 0];
  scene.lastBall = ball;
}

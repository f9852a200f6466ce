import { ActionError, quote } from '../core/errors.js';
import { MAX_SIZE, readNumbers } from './options.js';
import { TICK, clamp } from './scene.js';
import type { Solver } from './solver.js';
import type { BounceWorld } from './types.js';

function requireRange(name: string, value: number, min: number, max: number): void {
  if (value < min || value > max) {
    throw new ActionError(`${name} must be from ${min} to ${max}, not ${value}`, 'out-of-range', {
      name,
      value,
      min,
      max,
    });
  }
}

export function handleBall(world: BounceWorld, solver: Solver, action: string): string {
  const { scene } = world;
  const [, verb, rest = ''] = /^(fling|move|hold)\b(.*)/.exec(action) ?? [];
  const numbers = readNumbers(rest);
  const [ball, x, y] = numbers;
  if (numbers.length !== 3 || !numbers.every(Number.isFinite) || !Number.isInteger(ball)) {
    throw new ActionError(
      `An action must be fling <ball> <vx> <vy>, move <ball> <x> <y> or hold <ball> <x> <y>, not ${quote(action)}`,
    );
  }
  requireRange('ball', ball, 0, scene.count - 1);
  if (verb === 'fling') {
    requireRange('vx', x, -MAX_SIZE, MAX_SIZE);
    requireRange('vy', y, -MAX_SIZE, MAX_SIZE);
    scene.vx[ball] = x;
    scene.vy[ball] = y;
  } else {
    requireRange('x', x, scene.across.min, scene.across.max);
    requireRange('y', y, scene.down.min, scene.down.max);
  }
  solver.wake(ball);
  if (verb === 'move') {
    scene.x[ball] = x;
    scene.y[ball] = y;
    solver.wake(ball);
  }
  if (verb === 'hold') world.hand = { ball, x, y };
  else if (world.hand?.ball === ball) world.hand = null;
  return `${verb} ${ball} ${x} ${y}`;
}

export function tickClassic({ scene, hand }: BounceWorld, solver: Solver): void {
  if (hand) {
    // A held ball flies to the hand instead of jumping there, so that it shoves the others aside.
    const { ball } = hand;
    for (const [axis, goal] of [
      [scene.across, hand.x],
      [scene.down, hand.y],
    ] as const) {
      // It stops a hair short of a wall, so that being held against one is no bounce.
      const distance = clamp(goal, axis.min + 1e-6, axis.max - 1e-6) - axis.position[ball];
      axis.velocity[ball] = clamp(distance / TICK - (axis.pull * TICK) / 2, -MAX_SIZE, MAX_SIZE);
    }
    solver.wake(ball);
  }
  solver.step();
}

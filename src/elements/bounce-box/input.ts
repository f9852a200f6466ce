import type { Point, View } from '../../kit/index.js';
import { wallWidth, type BounceStage } from './settings.js';

/** How one rule set is played. */
export type Input = Pick<View, 'press' | 'draggable' | 'hover' | 'tick'> & Required<Pick<View, 'controls'>>;

export const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  right: ['ArrowRight', 'KeyD'],
};

/** A place on the board, from the top left of the inside of the box. */
export const inBox = (stage: BounceStage, { x, y }: Point): Point => ({
  x: x - wallWidth(stage),
  y: y - wallWidth(stage),
});

/** The ball nearest to a place in the box, or -1 if none is within `reach`. */
export function nearestBall({ world: { scene } }: BounceStage, { x, y }: Point, reach: number): number {
  let nearest = -1;
  for (let ball = 0, least = reach * reach; ball < scene.count; ball++) {
    const distance = (scene.x[ball] - x) ** 2 + (scene.y[ball] - y) ** 2;
    if (distance < least) [nearest, least] = [ball, distance];
  }
  return nearest;
}

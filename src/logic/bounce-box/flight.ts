import { TICK, clamp, countBounce, type Axis, type Scene } from './scene.js';

/** Bounds the work for a ball that all but fills the box. */
const MAX_REBOUNDS = 32;

/** Rolling resistance, as a share of the pull that holds a ball against its wall. */
const ROLLING = 0.04;

/** The slowest arrival that is a bounce, and not resting contact, is what gravity gives in this many seconds. */
export const RESTING_TIME = 2 * TICK;

/** Moves a ball along its exact parabola for the scene's span, walls included. */
export function fly(scene: Scene, ball: number): void {
  flyAlong(scene, scene.across, ball);
  flyAlong(scene, scene.down, ball);
}

/** The same as `fly` along one axis, for every ball that is not marked in `skipped`. */
export function flyAll(scene: Scene, axis: Axis, skipped: Uint8Array): void {
  const { count, span } = scene;
  const { position, velocity, min, max } = axis;
  const gain = axis.pull * span;
  for (let ball = 0; ball < count; ball++) {
    if (skipped[ball]) continue;
    const end = position[ball] + (velocity[ball] + gain / 2) * span;
    if (end < min || end > max) flyAlong(scene, axis, ball);
    else {
      position[ball] = end;
      velocity[ball] += gain;
    }
  }
}

/** Flies from wall to wall until the span is used up. */
function flyAlong(scene: Scene, axis: Axis, ball: number): void {
  const { position, velocity, min, max, pull } = axis;
  let left = scene.span;
  for (let rebounds = 0; rebounds < MAX_REBOUNDS; rebounds++) {
    const end = position[ball] + (velocity[ball] + (pull * left) / 2) * left;
    if (end >= min && end <= max) {
      position[ball] = end;
      velocity[ball] += pull * left;
      return;
    }
    const side = end > max ? 1 : -1;
    const wall = end > max ? max : min;
    const distance = side * (wall - position[ball]);
    const approach = side * velocity[ball];
    const press = side * pull;
    const impact = Math.sqrt(Math.max(0, approach * approach + 2 * press * distance));
    left -= approach > 0 ? (2 * distance) / (approach + impact) : (impact - approach) / press;
    position[ball] = wall;
    velocity[ball] = 0;
    if (min === max) return;
    const bounced = impact > Math.max(0, press * RESTING_TIME);
    if (bounced) countBounce(scene, axis, ball, side);
    const away = impact * scene.restitution;
    if (away > (scene.lossy ? Math.max(0, press * TICK) : 0)) velocity[ball] = -side * away;
    else if (press >= 0) return roll(scene, axis, ball);
    // Hops too small to see are not followed one by one.
    if (!bounced && rebounds) return;
  }
}

/** Slows a ball that lies against a wall of `axis`, unless its bounces are perfect. */
function roll(scene: Scene, axis: Axis, ball: number): void {
  const { velocity } = axis === scene.down ? scene.across : scene.down;
  const brake = scene.restitution < 1 ? Math.abs(axis.pull) * ROLLING * scene.span : 0;
  velocity[ball] -= clamp(velocity[ball], -brake, brake);
}

/** Brings back a ball that a neighbour has pushed into a wall. Its speed pays for the lift, so no energy is made. */
export function confine(axis: Axis, ball: number): void {
  const { position, velocity, min, max, pull } = axis;
  const inside = clamp(position[ball], min, max);
  const work = 2 * pull * (inside - position[ball]);
  position[ball] = inside;
  if (!work) return;
  const squared = velocity[ball] * velocity[ball] + work - axis.owed;
  axis.owed = Math.max(0, -squared);
  velocity[ball] = (velocity[ball] < 0 ? -1 : 1) * Math.sqrt(Math.max(0, squared));
}

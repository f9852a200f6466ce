import { confine } from './flight.js';
import type { Scene } from './scene.js';

/** The furthest that a ball may go in one move, in radii, for `collide` still to catch it. */
export const SAFE_TRAVEL = 1.5;

/** Bounces two balls off each other and parts them, if they overlap. Their centre of mass stays where it is. */
export function collide(scene: Scene, first: number, second: number): void {
  const { x, y, vx, vy, radius } = scene;
  const apartX = x[second] - x[first];
  const apartY = y[second] - y[first];
  const depth = 4 * radius * radius - apartX * apartX - apartY * apartY;
  if (depth <= 0) return;

  // They bounce along the line between their centres as it was when they met, even if the centres have since crossed.
  const driftX = vx[second] - vx[first];
  const driftY = vy[second] - vy[first];
  const drift = driftX * driftX + driftY * driftY;
  const parting = apartX * driftX + apartY * driftY;
  const since = (parting + Math.sqrt(parting * parting + drift * depth)) / drift;
  // Faster balls move in steps too short to cross, so if those are parting they have already bounced.
  const mayHaveMet = parting < 0 || Math.sqrt(drift) * scene.span < 2 * SAFE_TRAVEL * radius;
  const rewind = mayHaveMet && since <= scene.span ? since : 0;
  // Balls on one spot still need a direction to part in.
  let normalX = apartX - driftX * rewind || 1e-9;
  let normalY = apartY - driftY * rewind;
  const scale = 1 / Math.sqrt(normalX * normalX + normalY * normalY);
  normalX *= scale;
  normalY *= scale;

  const impulse = (Math.min(0, driftX * normalX + driftY * normalY) * (1 + scene.restitution)) / 2;
  vx[first] += impulse * normalX;
  vy[first] += impulse * normalY;
  vx[second] -= impulse * normalX;
  vy[second] -= impulse * normalY;

  const push = radius - (apartX * normalX + apartY * normalY) / 2;
  x[first] -= push * normalX;
  y[first] -= push * normalY;
  x[second] += push * normalX;
  y[second] += push * normalY;
  confine(scene.across, first);
  confine(scene.down, first);
  confine(scene.across, second);
  confine(scene.down, second);
}

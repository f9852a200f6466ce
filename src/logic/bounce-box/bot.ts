import { MAX_SIZE } from './options.js';
import { TICK, clamp } from './scene.js';
import type { BounceBoxState } from './types.js';

/**
 * The bot's action for this tick, or null to wait. In juggle it lets each ball fall and kicks it back toward its own
 * part of the pitch. Under the classic rules it flings a ball whenever all have come to rest.
 */
export function chooseAction(state: BounceBoxState): string | null {
  const { x, y, vx, vy, radius, boxWidth, boxHeight } = state;
  // The clock gives variety that is the same in every run.
  const whim = ((state.seconds * 37) % 2) - 1;
  if (state.rules === 'classic') {
    if (state.awake) return null;
    const speed = Math.min(MAX_SIZE, Math.sqrt(2 * Math.abs(state.gravity) * boxHeight) || boxHeight);
    return `fling ${y.indexOf(Math.min(...y))} ${Math.round(whim * speed)} ${-Math.round(speed)}`;
  }
  for (let ball = 0; ball < x.length; ball++) {
    if (vy[ball] <= 0 || y[ball] + vy[ball] * 6 * TICK < (boxHeight - radius) * 0.92) continue;
    const lane = x.length === 1 ? 0.5 + whim / 4 : x[ball] < x[1 - ball] ? 0.25 : 0.75;
    const astray = (x[ball] + 0.3 * vx[ball] + 0.5 * state.wind) / boxWidth - lane;
    return `kick ${Math.round(x[ball] + radius * clamp(1.5 * astray, -0.9, 0.9))} ${Math.round(y[ball] + radius / 3)}`;
  }
  return null;
}

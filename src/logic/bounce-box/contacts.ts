import { clamp, type Scene } from './scene.js';

/** Six neighbours touch a ball and each contact has two ends, which leaves room for walls and near misses. */
const CONTACTS_PER_BALL = 8;

/** A contact is a heavily damped spring: its angular frequency times the substep, and its damping ratio. */
const FREQUENCY = 2.2;
const DAMPING = 4;
const SPRING = FREQUENCY * (2 * DAMPING + FREQUENCY);
const FIRMNESS = SPRING / (1 + SPRING);
const RECOVERY = FREQUENCY / (2 * DAMPING + FREQUENCY);

/** The spring gives way no further than this, in radii, whatever the load. */
const DEEPEST = 0.03;

/** In radii a second. Parting deep overlaps any faster would throw balls out of the pile. */
const FASTEST_RECOVERY = 20;

/** One pass's contacts. */
export class Contacts {
  count = 0;
  /** A contact's normal points from its first ball to its second. A wall is a second ball past the last, which never moves. */
  readonly first: Int32Array;
  readonly second: Int32Array;
  readonly normalX: Float64Array;
  readonly normalY: Float64Array;
  readonly gap: Float64Array;
  /** What the contact carries. The next pass starts from it, which is what lets a deep pile stand still. */
  readonly force: Float64Array;
  /** Where each ball's own contacts start; they end where the next ball's start. */
  readonly start: Int32Array;

  constructor(balls: number) {
    const capacity = balls * CONTACTS_PER_BALL;
    this.first = new Int32Array(capacity);
    this.second = new Int32Array(capacity);
    this.normalX = new Float64Array(capacity);
    this.normalY = new Float64Array(capacity);
    this.gap = new Float64Array(capacity);
    this.force = new Float64Array(capacity);
    this.start = new Int32Array(balls + 1);
  }

  /** The contact that `ball` holds with `other`, or -1. */
  find(ball: number, other: number): number {
    for (let contact = this.start[ball]; contact < this.start[ball + 1]; contact++)
      if (this.second[contact] === other) return contact;
    return -1;
  }
}

/** The balls as the contact solver sees them. */
export interface Bodies {
  /** 1 for a ball that the solver moves, and 0 for one that is asleep or in free flight. */
  readonly mobile: Uint8Array;
  readonly shiftX: Float64Array;
  readonly shiftY: Float64Array;
}

/** Moves the mobile balls through the scene's span, by sequential impulses. The halves are the reduced mass of two equal balls. */
export function solve(scene: Scene, contacts: Contacts, bodies: Bodies, substeps: number): void {
  const { x, y, vx, vy, across, down, count } = scene;
  const { first, second, normalX, normalY, gap, force } = contacts;
  const { mobile, shiftX, shiftY } = bodies;
  const step = scene.span / substeps;
  const rate = 1 / step;
  const compliance = (2 * step * step) / (FREQUENCY * FREQUENCY);
  const deepest = scene.radius * DEEPEST;
  const fastestRecovery = scene.radius * FASTEST_RECOVERY;
  for (let substep = 0; substep < substeps; substep++) {
    for (let ball = 0; ball < count; ball++) {
      vx[ball] += mobile[ball] * across.pull * step;
      vy[ball] += mobile[ball] * down.pull * step;
    }
    // Three sweeps: apply the known forces; correct them and push overlaps apart; move, then take that push back out of the speeds.
    for (let sweep = 0; sweep < 3; sweep++) {
      for (let contact = 0; contact < contacts.count; contact++) {
        const a = first[contact];
        const b = second[contact];
        const towardX = normalX[contact];
        const towardY = normalY[contact];
        let change = force[contact];
        // An unloaded contact must not brake a ball that will bounce in the next pass.
        if (change === 0 && sweep !== 1) continue;
        if (sweep > 0) {
          const apart = gap[contact] + (shiftX[b] - shiftX[a]) * towardX + (shiftY[b] - shiftY[a]) * towardY;
          const parting = (vx[b] - vx[a]) * towardX + (vy[b] - vy[a]) * towardY;
          let wanted = -0.5 * rate * parting;
          if (apart > 0) wanted -= 0.5 * rate * rate * apart;
          else if (sweep === 1) {
            const recovery = Math.min(
              (-apart - Math.min(change * compliance, deepest)) * rate * RECOVERY,
              fastestRecovery,
            );
            wanted = (wanted + 0.5 * rate * recovery) * FIRMNESS;
          }
          change = Math.max(wanted, -change);
          force[contact] += change;
        }
        const impulse = change * step;
        const onSecond = impulse * mobile[b];
        vx[a] -= impulse * towardX;
        vy[a] -= impulse * towardY;
        vx[b] += onSecond * towardX;
        vy[b] += onSecond * towardY;
      }
      for (let ball = 0; sweep === 1 && ball < count; ball++) {
        shiftX[ball] += mobile[ball] * vx[ball] * step;
        shiftY[ball] += mobile[ball] * vy[ball] * step;
      }
    }
  }
  for (let ball = 0; ball < count; ball++) {
    // Further than a radius, it could reach a ball with which it has no contact yet.
    const share = Math.min(1, scene.radius / Math.sqrt(shiftX[ball] * shiftX[ball] + shiftY[ball] * shiftY[ball]));
    x[ball] = clamp(x[ball] + share * shiftX[ball], across.min, across.max);
    y[ball] = clamp(y[ball] + share * shiftY[ball], down.min, down.max);
    shiftX[ball] = shiftY[ball] = 0;
  }
}

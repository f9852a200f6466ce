import { Contacts, solve, type Bodies } from './contacts.js';
import { RESTING_TIME } from './flight.js';
import type { Grid } from './grid.js';
import { TICK, clamp, countBounce, length, type Axis, type Scene } from './scene.js';

/** The four walls stand in the arrays as balls past the last. */
export const WALLS = 4;

/** The widest gap, in radii, across which a contact is made. */
export const MARGIN = 1;

/** The number of neighbours that makes a crowd. */
const CROWD = 3;

/** A ball sleeps after this many ticks in which neither it nor a neighbour has strayed. */
const SLEEP_TICKS = 30;

/**
 * How far a ball may wander, in radii, and count as still. It grows while the pile is left alone,
 * since a ball that is wedged under a great load can rock to and fro for ever.
 */
const LEASH = 0.04;
const LEASH_GROWTH = 0.0004;
const LONGEST_LEASH = 0.3;

const MAX_SUBSTEPS = 32;

/** The share of its speed that a ball loses in a tick for each loaded contact that it holds, which stands in for friction. */
const FRICTION = 0.03;

const liesOnWall = ({ position, pull, min, max }: Axis, ball: number) =>
  pull !== 0 && position[ball] === (pull > 0 ? max : min);

/** Resting contact and sleep, for scenes in which gravity heaps the balls up. */
export class Pile implements Bodies {
  readonly mobile: Uint8Array;
  readonly shiftX: Float64Array;
  readonly shiftY: Float64Array;
  /** Ticks until each ball sleeps; 0 is asleep. */
  readonly restless: Uint8Array;
  readonly #scene: Scene;
  readonly #bound: Uint8Array;
  /** Marks the balls that have a loaded contact. */
  readonly #borne: Uint8Array;
  readonly #anchorX: Float64Array;
  readonly #anchorY: Float64Array;
  readonly #gravity: number;
  /** Substeps a tick: enough that the deepest contact gives way by a small share of the radius. */
  readonly #substeps: number;
  #leash = LEASH;
  #contacts: Contacts;
  #previous: Contacts;

  constructor(scene: Scene) {
    const { count, radius, across, down } = scene;
    this.#scene = scene;
    this.mobile = new Uint8Array(count + WALLS);
    this.shiftX = new Float64Array(count + WALLS);
    this.shiftY = new Float64Array(count + WALLS);
    this.restless = new Uint8Array(count).fill(SLEEP_TICKS);
    this.#bound = new Uint8Array(count);
    this.#borne = new Uint8Array(count + WALLS);
    this.#anchorX = scene.x.slice();
    this.#anchorY = scene.y.slice();
    this.#contacts = new Contacts(count);
    this.#previous = new Contacts(count);
    this.#gravity = length(across.pull, down.pull);
    const floor = (Math.abs(across.pull) > Math.abs(down.pull) ? down : across).max + radius;
    const layers = Math.max(1, (count * 2 * radius) / floor);
    this.#substeps = clamp(Math.sqrt((layers * this.#gravity) / radius) * 0.1, 2, MAX_SUBSTEPS);
  }

  wake(ball: number): void {
    this.restless[ball] ||= SLEEP_TICKS - 1;
    this.#leash = LEASH;
  }

  /** Moves the balls that touch others, but for those marked as `fast`. Returns marks on all that are not left to fly freely. */
  press(grid: Grid, fast: Uint8Array): Uint8Array {
    const scene = this.#scene;
    const { count } = scene;
    const contacts = this.#previous;
    this.#previous = this.#contacts;
    this.#contacts = contacts;
    contacts.count = 0;
    this.mobile.fill(0);
    // A ball in a crowd bears weight however fast it goes; taking it out would leave a hole for the rest to fall into.
    for (let ball = 0; ball < count; ball++)
      if (fast[ball] && this.#findNeighbours(grid, ball) >= CROWD) fast[ball] = 0;
    for (let ball = 0; ball < count; ball++) {
      contacts.start[ball] = contacts.count;
      if (!this.restless[ball]) continue;
      for (let found = this.#findNeighbours(grid, ball); found--;) this.#meet(ball, grid.near[found], fast);
      if (!this.mobile[ball]) continue;
      this.#meetWall(ball, scene.across, count);
      this.#meetWall(ball, scene.down, count + 2);
    }
    contacts.start[count] = contacts.count;
    if (contacts.count) solve(scene, contacts, this, Math.ceil((this.#substeps * scene.span) / TICK));
    for (let ball = 0; ball < count; ball++)
      this.#bound[ball] = fast[ball] | this.mobile[ball] | Number(!this.restless[ball]);
    return this.#bound;
  }

  /** Ends a tick: slows the balls under load, and puts the still ones to sleep. Returns how many are awake. */
  endTick(): number {
    const { x, y, vx, vy, count, radius, across, down } = this.#scene;
    const { restless } = this;
    const { first, second, force } = this.#contacts;
    const borne = this.#borne.fill(0);
    for (let contact = 0; contact < this.#contacts.count; contact++) {
      if (force[contact] <= 0) continue;
      borne[first[contact]] = borne[second[contact]] = 1;
      vx[first[contact]] *= 1 - FRICTION;
      vy[first[contact]] *= 1 - FRICTION;
    }
    this.#leash = Math.min(LONGEST_LEASH, this.#leash + LEASH_GROWTH);
    // Under weak gravity, a ball at the top of its flight must not pass for still.
    const leash = Math.min(radius * this.#leash, this.#gravity / 100);
    let awake = 0;
    for (let ball = 0; ball < count; ball++) {
      if (!restless[ball]) continue;
      if (Math.abs(x[ball] - this.#anchorX[ball]) + Math.abs(y[ball] - this.#anchorY[ball]) > leash) {
        this.#anchorX[ball] = x[ball];
        this.#anchorY[ball] = y[ball];
        restless[ball] = SLEEP_TICKS;
      } else if (restless[ball] > 1 || borne[ball] || liesOnWall(across, ball) || liesOnWall(down, ball)) {
        // However slowly a ball falls, it sleeps only on something that holds it up.
        restless[ball]--;
      }
      if (restless[ball]) awake++;
      else vx[ball] = vy[ball] = 0;
    }
    return awake;
  }

  /** Leaves in `grid.near` only the balls within the margin of this one, and returns how many they are. */
  #findNeighbours(grid: Grid, ball: number): number {
    const { x, y, radius } = this.#scene;
    const { near } = grid;
    const reach = radius * (2 + MARGIN);
    let kept = 0;
    for (let index = 0, found = grid.findNear(ball); index < found; index++) {
      const other = (near[kept] = near[index]);
      const apartX = x[other] - x[ball];
      const apartY = y[other] - y[ball];
      kept += Number(apartX * apartX + apartY * apartY < reach * reach) & Number(other !== ball);
    }
    return kept;
  }

  #meet(ball: number, other: number, fast: Uint8Array): void {
    const { x, y, vx, vy, radius, span } = this.#scene;
    const { restless } = this;
    if (restless[ball] === SLEEP_TICKS && restless[other] < SLEEP_TICKS) restless[other] = SLEEP_TICKS - 1;
    if (fast[ball] || fast[other] || (other < ball && restless[other])) return;
    const apartX = x[other] - x[ball];
    const apartY = y[other] - y[ball];
    const distance = Math.sqrt(apartX * apartX + apartY * apartY);
    const gap = distance - 2 * radius;
    const travel = (Math.abs(vx[ball]) + Math.abs(vy[ball]) + Math.abs(vx[other]) + Math.abs(vy[other])) * span;
    if (gap > radius * 0.2 + travel) return;
    const contacts = this.#contacts;
    contacts.normalX[contacts.count] = distance ? apartX / distance : 1;
    contacts.normalY[contacts.count] = distance ? apartY / distance : 0;
    contacts.gap[contacts.count] = gap;
    this.mobile[ball] = 1;
    if (restless[other]) this.mobile[other] = 1;
    this.#join(ball, other);
  }

  #meetWall(ball: number, axis: Axis, lowWall: number): void {
    const scene = this.#scene;
    const contacts = this.#contacts;
    for (let side = -1; side < 2; side += 2) {
      const gap = side * ((side > 0 ? axis.max : axis.min) - axis.position[ball]);
      if (gap > scene.radius * MARGIN) continue;
      contacts.normalX[contacts.count] = axis === scene.across ? side : 0;
      contacts.normalY[contacts.count] = axis === scene.down ? side : 0;
      contacts.gap[contacts.count] = gap;
      if (this.#join(ball, side > 0 ? lowWall + 1 : lowWall)) countBounce(scene, axis, ball, side);
    }
  }

  /** Completes the contact whose normal and gap have just been written. Returns whether the two bounced. */
  #join(ball: number, other: number): boolean {
    const { vx, vy, span, restitution } = this.#scene;
    const contacts = this.#contacts;
    const previous = this.#previous;
    if (contacts.count === contacts.first.length) return false;
    const contact = contacts.count++;
    let known = previous.find(ball, other);
    if (known < 0 && other < this.#scene.count) known = previous.find(other, ball);
    contacts.first[contact] = ball;
    contacts.second[contact] = other;
    contacts.force[contact] = known < 0 ? 0 : previous.force[known];

    const towardX = contacts.normalX[contact];
    const towardY = contacts.normalY[contact];
    const approach = (vx[ball] - vx[other]) * towardX + (vy[ball] - vy[other]) * towardY;
    if (
      contacts.force[contact] > 0 ||
      approach < this.#gravity * RESTING_TIME ||
      approach * span < contacts.gap[contact]
    )
      return false;
    const shared = this.mobile[other];
    const impulse = (approach * (1 + restitution)) / (1 + shared);
    vx[ball] -= impulse * towardX;
    vy[ball] -= impulse * towardY;
    vx[other] += impulse * shared * towardX;
    vy[other] += impulse * shared * towardY;
    return true;
  }
}

import { fly, flyAll } from './flight.js';
import { Grid } from './grid.js';
import { SAFE_TRAVEL, collide } from './impact.js';
import { MARGIN, Pile } from './pile.js';
import { TICK, length, type Scene } from './scene.js';

/** How many moves of a ball a tick may spend on splitting itself into finer passes. */
const BUDGET = 2000;
const MAX_PASSES = 32;

/** The travel in one pass, in radii, that a tick aims for within its budget. */
const FINE_TRAVEL = 0.4;

/** The most that the typical ball may travel in one pass under gravity. */
const FALLING_TRAVEL = 0.7;

/** Without gravity, a scene that loses energy stops once no ball is faster than this, in units a second. */
const CREEP = 0.5;

/** Steps a scene of any number of balls, and allocates nothing while it does. */
export class Solver {
  awake: number;
  readonly #scene: Scene;
  readonly #grid: Grid;
  readonly #falling: boolean;
  readonly #pile: Pile | null;
  /** Marks the balls that go too far in this pass to be moved in one stride. */
  readonly #fast: Uint8Array;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.awake = scene.count;
    this.#falling = scene.across.pull !== 0 || scene.down.pull !== 0;
    this.#pile = this.#falling && scene.lossy ? new Pile(scene) : null;
    this.#grid = new Grid(scene, scene.radius * (this.#pile ? 2 + MARGIN : 2));
    this.#fast = new Uint8Array(scene.count);
  }

  /** Wakes a ball, and those that may be lying on it. */
  wake(ball: number): void {
    const { x, y, count, radius } = this.#scene;
    this.awake ||= 1;
    for (let other = 0; other < count; other++) {
      if (length(x[other] - x[ball], y[other] - y[ball]) < radius * (2 + MARGIN)) this.#pile?.wake(other);
    }
  }

  step(): void {
    if (!this.awake) return;
    const scene = this.#scene;
    const { vx, vy, count, glide } = scene;
    let fastest = 0;
    let total = 0;
    for (let ball = 0; ball < count; ball++) {
      const squared = vx[ball] * vx[ball] + vy[ball] * vy[ball];
      if (squared > fastest) fastest = squared;
      total += squared;
    }
    fastest = Math.sqrt(fastest);
    const stride = scene.radius / TICK;
    // A heap is crushed if its balls come down faster than contacts can form, so falling scenes go over budget for the typical ball.
    const needed = this.#falling ? Math.min(MAX_PASSES, Math.sqrt(total / count) / (stride * FALLING_TRAVEL)) : 0;
    const wanted = Math.min(fastest / (stride * FINE_TRAVEL), BUDGET / count);
    const passes = count > 1 ? Math.ceil(Math.max(1, needed, wanted)) : 1;
    scene.span = TICK / passes;
    for (let pass = 0; pass < passes; pass++) this.#pass();

    const stopped = !this.#falling && fastest <= (scene.lossy ? CREEP : 0);
    const kept = stopped ? 0 : glide;
    for (let ball = 0; kept < 1 && ball < count; ball++) {
      vx[ball] *= kept;
      vy[ball] *= kept;
    }
    this.awake = this.#pile?.endTick() ?? (stopped ? 0 : count);
  }

  #pass(): void {
    const scene = this.#scene;
    const { vx, vy, count } = scene;
    const grid = this.#grid;
    const pile = this.#pile;
    const fast = this.#fast;
    const limit = count > 1 ? (scene.radius * (pile ? MARGIN * 0.5 : SAFE_TRAVEL)) / scene.span : Infinity;
    for (let ball = 0; ball < count; ball++)
      fast[ball] = vx[ball] * vx[ball] + vy[ball] * vy[ball] > limit * limit ? 1 : 0;
    if (pile) grid.fill();
    const skipped = pile?.press(grid, fast) ?? fast;
    flyAll(scene, scene.across, skipped);
    flyAll(scene, scene.down, skipped);
    if (!pile) grid.fill();
    for (let ball = fast.indexOf(1); ball >= 0; ball = fast.indexOf(1, ball + 1)) this.#march(ball);
    if (!pile) grid.collideAll();
  }

  /** Moves a fast ball a radius at a time, so that it meets everything in its way. */
  #march(ball: number): void {
    const scene = this.#scene;
    const { x, y, vx, vy, radius, span } = scene;
    const grid = this.#grid;
    grid.remove(ball);
    for (let left = span; left > 0; left -= scene.span) {
      const speed = Math.sqrt(vx[ball] * vx[ball] + vy[ball] * vy[ball]);
      scene.span = Math.min(left, radius / speed);
      fly(scene, ball);
      for (let found = grid.findNear(ball); found--;) {
        const other = grid.near[found];
        const apartX = x[other] - x[ball];
        const apartY = y[other] - y[ball];
        if (apartX * apartX + apartY * apartY >= 4 * radius * radius) continue;
        this.#pile?.wake(other);
        collide(scene, ball, other);
      }
    }
    scene.span = span;
    grid.add(ball);
  }
}

import { collide } from './impact.js';
import type { Scene } from './scene.js';

const NONE = -1;

/** 1 for a ball and 0 for `NONE`. Whether a cell is empty cannot be predicted, so counting is much faster than branching. */
const isBall = (entry: number): number => ~entry >>> 31;

const cellAt = (column: number, row: number, columns: number): number => ((row | 0) + 1) * columns + (column | 0) + 1;

/** The cells in which a ball looks for others to collide with. */
const LOOKS = 5;

/** More cells than this cost more to clear than they save. */
const CELLS_PER_BALL = 4;

/** A uniform grid of linked lists, with a border of empty cells so that no lookup needs a bounds test. */
export class Grid {
  /** The balls that `findNear` found. */
  readonly near: Int32Array;
  readonly #scene: Scene;
  readonly #scale: number;
  readonly #columns: number;
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #cell: Int32Array;
  /** In `collideAll`, the ball that found each of `near`. */
  readonly #seekers: Int32Array;

  /** Centres within `reach` of each other lie in the same or in adjoining cells. */
  constructor(scene: Scene, reach: number) {
    const { across, down, count } = scene;
    this.#scene = scene;
    this.#scale = 1 / Math.max(reach, Math.sqrt((across.max * down.max) / (count * CELLS_PER_BALL)));
    this.#columns = Math.floor(across.max * this.#scale) + 3;
    this.#first = new Int32Array(this.#columns * (Math.floor(down.max * this.#scale) + 3));
    this.#next = new Int32Array(count);
    this.#cell = new Int32Array(count);
    this.near = new Int32Array(LOOKS * count);
    this.#seekers = new Int32Array(LOOKS * count);
  }

  fill(): void {
    const first = this.#first.fill(NONE);
    const next = this.#next;
    const cells = this.#cell;
    const { x, y, count } = this.#scene;
    const columns = this.#columns;
    const scale = this.#scale;
    for (let ball = 0; ball < count; ball++) {
      const cell = (cells[ball] = cellAt(x[ball] * scale, y[ball] * scale, columns));
      next[ball] = first[cell];
      first[cell] = ball;
    }
  }

  add(ball: number): void {
    const cell = (this.#cell[ball] = this.#cellOf(ball));
    this.#next[ball] = this.#first[cell];
    this.#first[cell] = ball;
  }

  remove(ball: number): void {
    const next = this.#next;
    let before = this.#first[this.#cell[ball]];
    if (before === ball) this.#first[this.#cell[ball]] = next[ball];
    else {
      while (next[before] !== ball) before = next[before];
      next[before] = next[ball];
    }
  }

  /** Lists in `near` the balls in the nine cells around this one, itself included, and returns how many there are. */
  findNear(ball: number): number {
    const { near } = this;
    const first = this.#first;
    const next = this.#next;
    const columns = this.#columns;
    const centre = this.#cellOf(ball);
    let found = 0;
    for (let row = centre - columns; row <= centre + columns; row += columns) {
      found += isBall((near[found] = first[row - 1]));
      found += isBall((near[found] = first[row]));
      found += isBall((near[found] = first[row + 1]));
    }
    for (let index = 0; index < found; index++) found += isBall((near[found] = next[near[index]]));
    return found;
  }

  /** Collides every overlapping pair once: each ball looks along its own cell, to the right, and at the three cells below. */
  collideAll(): void {
    const scene = this.#scene;
    const { x, y, count, radius } = scene;
    const { near } = this;
    const first = this.#first;
    const next = this.#next;
    const cells = this.#cell;
    const seekers = this.#seekers;
    const columns = this.#columns;
    const touching = 4 * radius * radius;
    let pairs = 0;
    for (let ball = 0; ball < count; ball++) {
      const cell = cells[ball];
      seekers[pairs] = ball;
      pairs += isBall((near[pairs] = next[ball]));
      seekers[pairs] = ball;
      pairs += isBall((near[pairs] = first[cell + 1]));
      for (let below = cell + columns - 1; below <= cell + columns + 1; below++) {
        seekers[pairs] = ball;
        pairs += isBall((near[pairs] = first[below]));
      }
    }
    // Each round tests the pairs, and keeps those whose cell holds a further ball.
    for (let kept = 0; pairs > 0; pairs = kept, kept = 0) {
      for (let pair = 0; pair < pairs; pair++) {
        const ball = (seekers[kept] = seekers[pair]);
        const other = near[pair];
        kept += isBall((near[kept] = next[other]));
        const apartX = x[other] - x[ball];
        const apartY = y[other] - y[ball];
        if (apartX * apartX + apartY * apartY < touching) collide(scene, ball, other);
      }
    }
  }

  #cellOf(ball: number): number {
    const { x, y } = this.#scene;
    return cellAt(x[ball] * this.#scale, y[ball] * this.#scale, this.#columns);
  }
}

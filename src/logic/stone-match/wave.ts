import { BOMB, COLUMN, GRID, KIND, PHONE, POWER, PRISM, RIGHT, ROW, UP, cellAt, columnOf, combine, rowOf } from './board.js';
import type { Board } from './board.js';

/** A special going off. Its `power` may join several: a cross is `ROW | COLUMN`. */
export interface Blast {
  readonly cell: number;
  readonly power: number;
  /** The kind that a prism takes, where 0 is all of them. For the others, the kind of the stone itself. */
  readonly kind: number;
  /** How far a bomb reaches, or how many lines to each side go with a row or column. */
  readonly reach: number;
}

/** What vanishes in one step of a cascade. */
export interface Wave {
  readonly cells: number[];
  /** In the order in which they set each other off. */
  readonly blasts: Blast[];
  /** The specials that are left in place of stones that vanish. */
  readonly prizes: (readonly [cell: number, stone: number])[];
}

interface Run {
  readonly start: number;
  readonly step: number;
  readonly length: number;
}

/** For the wave in hand: how often each cell was taken. Between waves it is all zeros. */
const takes = new Uint8Array(GRID);
/** Added to `takes` along a run that has earned a prize, so that a run which crosses it earns no second one. */
const PAID = 128;

function take(wave: Wave, cell: number): void {
  if (!takes[cell]++) wave.cells.push(cell);
}

function addRun(runs: Run[], stones: Uint8Array, start: number, step: number): void {
  const kind = stones[start] & KIND;
  if (!kind || (stones[start - step] & KIND) === kind) return;
  let length = 3;
  while ((stones[start + length * step] & KIND) === kind) length++;
  runs.push({ start, step, length });
}

function findRuns({ columns, rows, stones }: Board): Run[] {
  const runs: Run[] = [];
  for (let column = 0; column < columns; column++) {
    for (let cell = cellAt(column, 0), top = cell + rows; cell < top; cell++) {
      const stone = stones[cell];
      if (!(((stone ^ stones[cell + UP]) | (stone ^ stones[cell + 2 * UP])) & KIND)) addRun(runs, stones, cell, UP);
      if (!(((stone ^ stones[cell + RIGHT]) | (stone ^ stones[cell + 2 * RIGHT])) & KIND)) addRun(runs, stones, cell, RIGHT);
    }
  }
  return runs;
}

/** A prize appears where two runs cross, or else where the player moved a stone, or else in the middle of its run. */
function award(wave: Wave, stones: Uint8Array, { start, step, length }: Run, from: number, to: number): void {
  const end = start + length * step;
  let place = start + (length >> 1) * step;
  let crossing = 0;
  for (let cell = start; cell < end; cell += step) {
    if (takes[cell] & PAID) return;
    if (takes[cell] > 1) crossing = cell;
    if (cell === from || cell === to) place = cell;
  }
  if (length === 3 && !crossing) return;
  for (let cell = start; cell < end; cell += step) takes[cell] |= PAID;
  const power = crossing ? BOMB : step === UP ? ROW : COLUMN;
  wave.prizes.push([crossing || place, length > 4 ? PRISM : (stones[start] & KIND) | power]);
}

/** Whether a blast covers `cell`, which holds `stone`. */
export function covers({ cell: centre, power, kind, reach }: Blast, cell: number, stone: number): boolean {
  if (power === PRISM) return !kind || (stone & KIND) === kind;
  const inRow = Math.abs(rowOf(cell) - rowOf(centre)) <= reach;
  const inColumn = Math.abs(columnOf(cell) - columnOf(centre)) <= reach;
  return power === BOMB ? inRow && inColumn : (inRow && (power & ROW) > 0) || (inColumn && (power & COLUMN) > 0);
}

/** A prism that is hit takes the kind of the stone that hit it. */
function trigger(wave: Wave, cell: number, stone: number, hitBy: number): void {
  const power = stone & POWER;
  if (power) wave.blasts.push({ cell, power, kind: stone & KIND || hitBy, reach: power === BOMB ? 1 : 0 });
}

/** Sets off two stones that were swapped together, and returns the power that a prism lends to every stone of its kind. */
function pair(wave: Wave, stones: Uint8Array, from: number, to: number): number {
  const both = stones[from] | stones[to];
  take(wave, from);
  take(wave, to);
  if (both & PRISM) {
    const [cell, other] = stones[from] === PRISM ? [from, to] : [to, from];
    wave.blasts.push({ cell, power: PRISM, kind: both & KIND, reach: 0 });
    trigger(wave, other, stones[other] & ~PRISM, 0);
    return both & POWER & ~PRISM;
  }
  const hasLine = both & (ROW | COLUMN);
  const reach = hasLine ? Number((both & BOMB) > 0) : 2;
  wave.blasts.push({ cell: from, power: hasLine ? ROW | COLUMN : BOMB, kind: stones[from] & KIND, reach });
  return 0;
}

function detonate(wave: Wave, { cells, stones }: Board, lent: number): void {
  // The list grows as blasts set off more specials.
  for (const blast of wave.blasts) {
    for (const cell of cells) {
      const stone = stones[cell];
      if (takes[cell] || !stone || stone === PHONE || !covers(blast, cell, stone)) continue;
      take(wave, cell);
      trigger(wave, cell, blast === wave.blasts[0] && !(stone & POWER) ? stone | lent : stone, blast.kind);
    }
  }
}

/** What vanishes from the board as it stands, or null if it is at rest. `from` and `to` have just been swapped, or are 0. */
export function findWave(board: Board, hasSpecials: boolean, from: number, to: number): Wave | null {
  const { stones } = board;
  const isPair = combine(stones[from], stones[to]);
  const runs = findRuns(board);
  if (!isPair && !runs.length) return null;

  const wave: Wave = { cells: [], blasts: [], prizes: [] };
  for (const { start, step, length } of runs) {
    for (let index = 0; index < length; index++) take(wave, start + index * step);
  }
  if (hasSpecials) {
    for (let length = 5; length >= 3; length--) {
      for (const run of runs) if (Math.min(run.length, 5) === length) award(wave, stones, run, from, to);
    }
    const lent = isPair ? pair(wave, stones, from, to) : 0;
    for (const cell of wave.cells) if (!isPair || (cell !== from && cell !== to)) trigger(wave, cell, stones[cell], 0);
    detonate(wave, board, lent);
  }
  for (const cell of wave.cells) takes[cell] = 0;
  return wave;
}

/** Takes a wave's stones away and lets the rest fall. `refill` gives the stone for each cell that is left empty, lowest first. */
export function collapse({ rows, stones }: Board, wave: Wave, refill: (cell: number) => number): void {
  let touched = 0;
  for (const cell of wave.cells) {
    stones[cell] = 0;
    touched |= 1 << columnOf(cell);
  }
  for (const [cell, stone] of wave.prizes) stones[cell] = stone;
  const gaps: number[] = [];
  for (let column = 0; touched >> column; column++) {
    if (!((touched >> column) & 1)) continue;
    let free = cellAt(column, 0);
    const top = free + rows;
    for (let cell = free; cell < top; cell++) {
      const stone = stones[cell];
      stones[cell] = 0;
      if (stone) stones[free++] = stone;
    }
    while (free < top) gaps.push(free++);
  }
  for (const cell of gaps) stones[cell] = refill(cell);
}

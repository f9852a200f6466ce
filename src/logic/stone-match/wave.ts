import { BOMB, COLUMN, GRID, KIND, PHONE, POWER, PRISM, ROW, UP, cellAt, columnOf, combine, rowOf } from './board.js';
import type { Board } from './board.js';
import { findRuns, type Run } from './runs.js';

/** A special going off. Its `power` may join several: a cross is `ROW | COLUMN`. */
export interface Blast {
  readonly cell: number;
  readonly power: number;
  /** The kind that a prism takes, where 0 is all of them. For the others, the kind of the stone itself. */
  readonly kind: number;
  /** How far a bomb reaches, or how many lines to each side go with a row or column. */
  readonly reach: number;
  /** The cells that nothing had taken before it. */
  readonly taken: number[];
}

/** What vanishes in one step of a cascade. */
export interface Wave {
  readonly cells: number[];
  /** In the order in which they set each other off. */
  readonly blasts: Blast[];
  /** The specials that are left in place of stones that vanish. */
  readonly prizes: (readonly [cell: number, stone: number])[];
}

/** For the wave in hand: how often each cell was taken. Between waves it is all zeros. */
const takes = new Uint8Array(GRID);
/** Added to `takes` along a run that has earned a prize, so that a run which crosses it earns no second one. */
const PAID = 128;
const gaps = new Uint8Array(GRID);

function take(wave: Wave, cell: number): void {
  if (!takes[cell]++) wave.cells.push(cell);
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

/** A prism that is hit takes the kind of the stone that hit it. */
function trigger(wave: Wave, cell: number, stone: number, hitBy: number): void {
  const power = stone & POWER;
  if (power) wave.blasts.push({ cell, power, kind: stone & KIND || hitBy, reach: power === BOMB ? 1 : 0, taken: [] });
}

/** Sets off two stones that were swapped together, and returns the power that a prism lends to every stone of its kind. */
function pair(wave: Wave, stones: Uint8Array, from: number, to: number): number {
  const both = stones[from] | stones[to];
  take(wave, from);
  take(wave, to);
  if (both & PRISM) {
    const [cell, other] = stones[from] === PRISM ? [from, to] : [to, from];
    wave.blasts.push({ cell, power: PRISM, kind: both & KIND, reach: 0, taken: [] });
    trigger(wave, other, stones[other] & ~PRISM, 0);
    return both & POWER & ~PRISM;
  }
  const hasLine = both & (ROW | COLUMN);
  const reach = hasLine ? Number((both & BOMB) > 0) : 2;
  wave.blasts.push({ cell: from, power: hasLine ? ROW | COLUMN : BOMB, kind: stones[from] & KIND, reach, taken: [] });
  return 0;
}

function detonate(wave: Wave, { columns, rows, stones }: Board, lent: number): void {
  // The list grows as blasts set off more specials.
  for (const { cell: centre, power, kind, reach, taken } of wave.blasts) {
    for (let column = 0; column < columns; column++) {
      const isNear = Math.abs(column - columnOf(centre)) <= reach;
      const isWhole = power === PRISM || (isNear && power & COLUMN);
      if (!isWhole && !isNear && !(power & ROW)) continue;
      const top = cellAt(column, isWhole ? rows - 1 : Math.min(rows - 1, rowOf(centre) + reach));
      for (let cell = cellAt(column, isWhole ? 0 : Math.max(0, rowOf(centre) - reach)); cell <= top; cell++) {
        const stone = stones[cell];
        if (takes[cell] || stone === PHONE || (power === PRISM && kind && (stone & KIND) !== kind)) continue;
        take(wave, cell);
        taken.push(cell);
        trigger(wave, cell, stone & POWER ? stone : stone | lent, kind);
      }
    }
    lent = 0;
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

/** Takes a wave's stones away and lets the rest fall. The cells that this leaves empty get their stones from `refill`, lowest first. */
export function collapse({ columns, rows, stones }: Board, wave: Wave, refill?: (cell: number) => number): void {
  let touched = 0;
  for (const cell of wave.cells) {
    stones[cell] = 0;
    touched |= 1 << columnOf(cell);
  }
  for (const [cell, stone] of wave.prizes) stones[cell] = stone;
  let gapCount = 0;
  for (let column = 0; column < columns; column++) {
    if (!(touched & (1 << column))) continue;
    let free = cellAt(column, 0);
    const top = free + rows;
    while (stones[free]) free++;
    for (let cell = free; cell < top; cell++) {
      const stone = stones[cell];
      stones[cell] = 0;
      stones[free] = stone;
      free += Number(stone > 0);
    }
    while (free < top) gaps[gapCount++] = free++;
  }
  if (refill) for (let index = 0; index < gapCount; index++) stones[gaps[index]] = refill(gaps[index]);
}

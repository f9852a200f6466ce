import { BLOCKED, BOMB, COLUMN, CRATE, GRID, KIND, PHONE, POWER, PRISM, RIGHT, ROW, UP } from './board.js';
import { cellAt, columnBit, columnOf, combine, exchange, lowestBit, rowOf, type Board, type Columns } from './board.js';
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
  /** How many of `cells`, from the first, lay in a line of three or more. */
  readonly matched: number;
  /** The crates that blasts reach, perhaps several times each. */
  readonly struck: number[];
  /** In the order in which they set each other off. */
  readonly blasts: Blast[];
  /** The specials that are left in place of stones that vanish. */
  readonly prizes: (readonly [cell: number, stone: number])[];
}

/** For the wave in hand: how often each cell was taken. Between waves it is all zeros. */
const takes = new Uint8Array(GRID);
/** Added to `takes` along a run that has earned a prize, so that a run which crosses it earns no second one. */
const PAID = 128;
/** For the collapse in hand: by column, a bit for each row that was emptied. Between them it is all zeros. */
const emptied = new Int32Array(GRID / RIGHT);
const gaps = new Uint8Array(GRID);

function take(wave: Pick<Wave, 'cells'>, cell: number): void {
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

function detonate(wave: Wave, { columns, rows, stones, tiles }: Board, lent: number): void {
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
        if (tiles[cell] & CRATE) wave.struck.push(cell);
        if (!stone) continue;
        take(wave, cell);
        taken.push(cell);
        trigger(wave, cell, stone & POWER ? stone : stone | lent, kind);
      }
    }
    lent = 0;
  }
}

/**
 * What vanishes from the board now that some columns have `changed`, or null if it is at rest. `from` and `to` have
 * just been swapped, or are 0. The specials on the cells that are `lit` go off by themselves.
 */
export function findWave(
  board: Board,
  hasSpecials: boolean,
  changed: Columns,
  from = 0,
  to = 0,
  lit?: number[],
): Wave | null {
  const { stones } = board;
  const isPair = combine(stones[from], stones[to]);
  const runs = findRuns(board, changed);
  if (!isPair && !runs.length && !lit) return null;

  const wave = { cells: [], matched: 0, struck: [], blasts: [], prizes: [] };
  for (const { start, step, length } of runs) {
    for (let index = 0; index < length; index++) take(wave, start + index * step);
  }
  wave.matched = wave.cells.length;
  if (hasSpecials) {
    if (lit) for (const cell of lit) take(wave, cell);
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

/** Makes a legal swap, and returns its first wave. */
export function swapStones(board: Board, hasSpecials: boolean, from: number, to: number): Wave {
  exchange(board.stones, from, to);
  return findWave(board, hasSpecials, columnBit(from) | columnBit(to), from, to) as Wave;
}

/**
 * Empties `cells` and lets the stones fall, past any hole or crate. The cells that this leaves empty get their stones
 * from `refill`, lowest first. Returns the columns that have changed.
 */
export function collapse(
  { rows, stones, tiles }: Board,
  cells: readonly number[],
  prizes: Wave['prizes'],
  refill?: (cell: number) => number,
): Columns {
  let changed = 0;
  for (const cell of cells) {
    stones[cell] = 0;
    emptied[columnOf(cell)] |= 1 << rowOf(cell);
    changed |= columnBit(cell);
  }
  for (const [cell, stone] of prizes) stones[cell] = stone;
  let gapCount = 0;
  for (let left = changed; left; left &= left - 1) {
    const column = lowestBit(left);
    const top = cellAt(column, rows);
    let free = cellAt(column, lowestBit(emptied[column]));
    emptied[column] = 0;
    for (let cell = free; cell < top; cell++) {
      const stone = stones[cell];
      if (!stone) continue;
      while (tiles[free] & BLOCKED) free++;
      stones[cell] = 0;
      stones[free++] = stone;
    }
    for (; free < top; free++) if (!(tiles[free] & BLOCKED)) gaps[gapCount++] = free;
  }
  if (refill) for (let index = 0; index < gapCount; index++) stones[gaps[index]] = refill(gaps[index]);
  return changed;
}

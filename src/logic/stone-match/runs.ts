import { GRID, KIND, RIGHT, UP, cellAt, type Board } from './board.js';

/** Three or more alike in a line. */
export interface Run {
  readonly start: number;
  readonly step: number;
  readonly length: number;
}

/** Replays spend most of their time here, so the board is read four cells at once, as the bytes of a word. */
const copy = new Uint8Array(GRID);
const words = new DataView(copy.buffer);
const KINDS = KIND * 0x01010101;
const CARRIES = (KIND + 1) * 0x01010101;

/** One bit for each byte of a word whose kind bits are not all zero. */
const nonZero = (word: number) => ((word & KINDS) + KINDS) & CARRIES;

/** Adds the runs along `step` that start on `cell` or on the three cells above it. */
function addRuns(runs: Run[], cell: number, step: number): void {
  const word = words.getInt32(cell, true);
  const differences = (word ^ words.getInt32(cell + step, true)) | (word ^ words.getInt32(cell + 2 * step, true));
  for (let starts = nonZero(word) & ~nonZero(differences), start = cell; starts; starts >>= 8, start++) {
    const kind = copy[start] & KIND;
    if (!(starts & 0xff) || (copy[start - step] & KIND) === kind) continue;
    let length = 3;
    while ((copy[start + length * step] & KIND) === kind) length++;
    runs.push({ start, step, length });
  }
}

export function findRuns({ columns, rows, stones }: Board): Run[] {
  const runs: Run[] = [];
  copy.set(stones);
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row += 4) {
      addRuns(runs, cellAt(column, row), UP);
      addRuns(runs, cellAt(column, row), RIGHT);
    }
  }
  return runs;
}

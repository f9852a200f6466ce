import { GRID, KIND, RIGHT, UP, cellAt, lowestBit, type Board, type Columns } from './board.js';

/** Three or more alike in a line. */
export interface Run {
  readonly start: number;
  readonly step: number;
  readonly length: number;
}

/** Replays spend most of their time here, so the board is read four cells at once, as the bytes of a word. */
const copy = new Uint8Array(GRID);
const words = new Int32Array(copy.buffer);
const NEXT_COLUMN = RIGHT / 4;
const KINDS = KIND * 0x01010101;
const CARRIES = (KIND + 1) * 0x01010101;

/** One bit for each byte in which the three words have the same kind of stone. */
function alike(first: number, second: number, third: number): number {
  const differences = (first ^ second) | (first ^ third);
  return ((first & KINDS) + KINDS) & ~((differences & KINDS) + KINDS) & CARRIES;
}

/** Adds the runs along `step` that start on `cell` or on the three cells above it, as the bytes of `starts` say. */
function addRuns(runs: Run[], cell: number, step: number, starts: number): void {
  for (; starts; starts &= starts - 1) {
    const start = cell + (lowestBit(starts) >> 3);
    const kind = copy[start] & KIND;
    if ((copy[start - step] & KIND) === kind) continue;
    let length = 3;
    while ((copy[start + length * step] & KIND) === kind) length++;
    runs.push({ start, step, length });
  }
}

/** Every run has a stone in one of the columns that have `changed` since the board was last searched. */
export function findRuns({ rows, stones }: Board, changed: Columns): Run[] {
  const runs: Run[] = [];
  copy.set(stones);
  for (let starts = changed | (changed >> 1) | (changed >> 2); starts; starts &= starts - 1) {
    const foot = cellAt(lowestBit(starts), 0);
    for (let cell = foot; cell < foot + rows; cell += 4) {
      const index = cell >> 2;
      const word = words[index];
      const above = words[index + 1];
      const up = alike(word, (word >>> 8) | (above << 24), (word >>> 16) | (above << 16));
      const right = alike(word, words[index + NEXT_COLUMN], words[index + 2 * NEXT_COLUMN]);
      if (up) addRuns(runs, cell, UP, up);
      if (right) addRuns(runs, cell, RIGHT, right);
    }
  }
  return runs;
}

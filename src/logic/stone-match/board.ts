/**
 * A stone is one byte: its kind, 1 to 7, in the low bits, and its power above them.
 * The prism and the phone have no kind, so they never match.
 */
export const KIND = 7;
export const ROW = 8;
export const COLUMN = 16;
export const BOMB = 32;
export const PRISM = 64;
export const PHONE = 128;
export const POWER = ROW | COLUMN | BOMB | PRISM;

/** The steps between cells. Columns run bottom to top, and the empty cells around them save every bounds check. */
export const UP = 1;
export const RIGHT = 16;
export const GRID = RIGHT * RIGHT;
const BORDER = 2;

export const cellAt = (column: number, row: number): number => (column + BORDER) * RIGHT + row;
export const columnOf = (cell: number): number => (cell >> 4) - BORDER;
export const rowOf = (cell: number): number => cell & 15;

export interface Board {
  readonly columns: number;
  readonly rows: number;
  /** The cells that are on the board, from a1 upwards and then column by column. */
  readonly cells: readonly number[];
  /** By cell; 0 where there is none. */
  readonly stones: Uint8Array;
}

export type Swap = readonly [from: number, to: number];

export function emptyBoard(columns: number, rows: number): Board {
  const cells = Array.from({ length: columns * rows }, (_, index) => cellAt(Math.floor(index / rows), index % rows));
  return { columns, rows, cells, stones: new Uint8Array(GRID) };
}

export const phoneCell = (board: Board): number => board.stones.indexOf(PHONE);

export const areNeighbours = (from: number, to: number): boolean => Math.abs(from - to) === UP || Math.abs(from - to) === RIGHT;

export function exchange<Stone>(stones: Record<number, Stone>, from: number, to: number): void {
  const moved = stones[from];
  stones[from] = stones[to];
  stones[to] = moved;
}

function linesUp(stones: Uint8Array, cell: number, kind: number, step: number): boolean {
  const after = (stones[cell + step] & KIND) === kind;
  if ((stones[cell - step] & KIND) === kind) return after || (stones[cell - 2 * step] & KIND) === kind;
  return after && (stones[cell + 2 * step] & KIND) === kind;
}

/** Whether `stone`, put on `cell`, is one of three alike in a line. */
export function matches(stones: Uint8Array, cell: number, stone = stones[cell]): boolean {
  const kind = stone & KIND;
  return kind > 0 && (linesUp(stones, cell, kind, UP) || linesUp(stones, cell, kind, RIGHT));
}

/** Whether two stones go off just by being swapped: two specials, or a prism and any stone. */
export function combine(first: number, second: number): boolean {
  const both = first | second;
  return both & PRISM ? !(both & PHONE) : (first & POWER) > 0 && (second & POWER) > 0;
}

export function isLegal(stones: Uint8Array, from: number, to: number): boolean {
  if (!stones[from] || !stones[to]) return false;
  if (combine(stones[from], stones[to])) return true;
  exchange(stones, from, to);
  const legal = matches(stones, from) || matches(stones, to);
  exchange(stones, from, to);
  return legal;
}

/** Looks from the top right corner, since swaps are most common among the stones that fell last. */
export function hasSwap({ cells, stones }: Board): boolean {
  for (let index = cells.length - 1; index >= 0; index--) {
    const cell = cells[index];
    if (isLegal(stones, cell, cell + UP) || isLegal(stones, cell, cell + RIGHT)) return true;
  }
  return false;
}

export function legalSwaps({ cells, stones }: Board): Swap[] {
  const swaps: Swap[] = [];
  for (const cell of cells) {
    for (const other of [cell + UP, cell + RIGHT]) if (isLegal(stones, cell, other)) swaps.push([cell, other]);
  }
  return swaps;
}

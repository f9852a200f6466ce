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

/** A tile is one byte too: layers of frost, the hits that a crate has left, or a hole. A blocked cell holds no stone. */
export const FROST = 3;
export const CRATE_HIT = 4;
export const CRATE = 3 * CRATE_HIT;
export const HOLE = 16;
export const BLOCKED = CRATE | HOLE;

/** The steps between cells. Columns run bottom to top, and the empty cells around them save every bounds check. */
export const UP = 1;
export const RIGHT = 16;
export const GRID = RIGHT * RIGHT;
const BORDER = 2;

export const cellAt = (column: number, row: number): number => (column + BORDER) * RIGHT + row;
export const columnOf = (cell: number): number => (cell >> 4) - BORDER;
export const rowOf = (cell: number): number => cell & 15;

/** A set of columns, with a bit for each. */
export type Columns = number;

export const columnBit = (cell: number): Columns => 1 << columnOf(cell);
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export interface Board {
  readonly columns: number;
  readonly rows: number;
  /** The cells that are on the board, from a1 upwards and then column by column. */
  readonly cells: readonly number[];
  /** By cell; 0 where there is none. */
  readonly stones: Uint8Array;
  /** By cell; all 0 except under quest rules. */
  readonly tiles: Uint8Array;
}

export type Swap = readonly [from: number, to: number];

export function emptyBoard(columns: number, rows: number): Board {
  const cells = Array.from({ length: columns * rows }, (_, index) => cellAt(Math.floor(index / rows), index % rows));
  return { columns, rows, cells, stones: new Uint8Array(GRID), tiles: new Uint8Array(GRID) };
}

export const phoneCell = (board: Board): number => board.stones.indexOf(PHONE);

export function isDelivered({ columns, stones }: Board): boolean {
  for (let column = 0; column < columns; column++) if (stones[cellAt(column, 0)] === PHONE) return true;
  return false;
}

export const tokenCells = ({ cells, stones }: Board): number[] => cells.filter((cell) => stones[cell] === PHONE);

export const besides = (cell: number): number[] => [cell - RIGHT, cell - UP, cell + UP, cell + RIGHT];

/** How many cells a token on `cell` has still to pass. At 0 it is on the lowest of its column, and leaves. */
export function rowsToExit({ tiles }: Pick<Board, 'tiles'>, cell: number): number {
  let rows = 0;
  for (let below = cell - rowOf(cell); below < cell; below++) rows += Number(tiles[below] !== HOLE);
  return rows;
}

export const areNeighbours = (from: number, to: number): boolean =>
  Math.abs(from - to) === UP || Math.abs(from - to) === RIGHT;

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

/** Where a swap was last found. Most moves leave it there, so it is tried first. */
let likelyCell = 0;

export function hasSwap({ cells, stones }: Board): boolean {
  const swapsAt = (cell: number) => isLegal(stones, cell, cell + UP) || isLegal(stones, cell, cell + RIGHT);
  if (!swapsAt(likelyCell)) likelyCell = cells.find(swapsAt) ?? 0;
  return likelyCell > 0;
}

/** Whether any order of stones could offer a swap: three cells in a line, and a fourth beside one of them. */
export function hasRoom({ cells, stones, tiles }: Board): boolean {
  const free = new Set(cells.filter((cell) => !(tiles[cell] & BLOCKED) && stones[cell] !== PHONE));
  const isFree = (cell: number) => free.has(cell);
  const canFill = (line: number[]) =>
    line.every(isFree) && line.flatMap(besides).some((cell) => isFree(cell) && !line.includes(cell));
  return [...free].some((cell) => [UP, RIGHT].some((step) => canFill([cell, cell + step, cell + 2 * step])));
}

export function legalSwaps({ cells, stones }: Board): Swap[] {
  const swaps: Swap[] = [];
  for (const cell of cells) {
    for (const other of [cell + UP, cell + RIGHT]) if (isLegal(stones, cell, other)) swaps.push([cell, other]);
  }
  return swaps;
}

import { KINDS, outline, type Kind } from '../pieces.js';
import { EMPTY, type Board } from '../well.js';

// The computer's thinking is replayed whenever a match is verified, so it works on one word for each row.

export const COLUMNS = 10;
export const FULL = (1 << COLUMNS) - 1;
/** More than a live stack and a piece can take up. */
const ROWS = 28;

/** Rows from the floor, with bit x set for a brick in column x. All above the stack are 0. */
export type Field = Int32Array;

export const emptyField = (): Field => new Int32Array(ROWS);

export function fieldOf(board: Board): Field {
  const field = emptyField();
  board.slice(0, ROWS - 6).forEach((row, y) => {
    for (let x = 0; x < COLUMNS; x++) if (row[x] !== EMPTY) field[y] |= 1 << x;
  });
  return field;
}

/** One rotation of a piece. */
export interface Stamp {
  readonly rotation: number;
  readonly rows: readonly number[];
  /** For each of its columns, the row of its lowest brick. */
  readonly floor: readonly number[];
}

function stampOf(kind: Kind, rotation: number): Stamp {
  const { bricks, width, height } = outline({ kind, rotation });
  const rows = Array<number>(height).fill(0);
  const floor = Array<number>(width).fill(height);
  for (const [x, y] of bricks) {
    rows[y] |= 1 << x;
    floor[x] = Math.min(floor[x], y);
  }
  return { rotation, rows, floor };
}

const distinctRotations = (kind: Kind) => (kind === 'O' ? [0] : 'ISZ'.includes(kind) ? [0, 1] : [0, 1, 2, 3]);

export const STAMPS = Object.fromEntries(
  KINDS.map((kind) => [kind, distinctRotations(kind).map((rotation) => stampOf(kind, rotation))]),
) as Record<Kind, Stamp[]>;

/** A T with its point down, as it lies after a spin. */
export const SPUN_T = STAMPS.T[2];

/** Puts a piece in, takes out the rows that it fills, and returns how many those were. */
export function place(field: Field, { rows }: Stamp, x: number, y: number): number {
  let lines = 0;
  for (let up = 0; up < rows.length; up++) lines += Number((field[y + up] |= rows[up] << x) === FULL);
  if (!lines) return 0;
  let to = y;
  for (let from = y; from < ROWS; from++) if (field[from] !== FULL) field[to++] = field[from];
  while (to < ROWS) field[to++] = 0;
  return lines;
}

/** Fills in each column's height, and returns the greatest. */
export function measure(field: Field, heights: Int32Array): number {
  let top = 0;
  while (field[top]) top++;
  let bare = FULL;
  for (let y = top - 1; y >= 0 && bare; y--) {
    for (let found = field[y] & bare; found; found &= found - 1) heights[31 - Math.clz32(found & -found)] = y + 1;
    bare &= ~field[y];
  }
  for (; bare; bare &= bare - 1) heights[31 - Math.clz32(bare & -bare)] = 0;
  return top;
}

/**
 * The column of a notch that a T can spin into, or 0. The notch is open to the sky, with bricks on both sides of it and
 * a roof over just one of those. The T drops in upright, with its point away from the roof, and turns.
 */
export function findSlot(field: Field, heights: Int32Array): number {
  for (let x = 1; x < COLUMNS - 1; x++) {
    const y = slotRow(heights, x);
    if (y < heights[x]) continue;
    const shift = x - 1;
    if (((field[y] >> shift) & 7) === 5 && !((field[y + 1] >> shift) & 7) && (field[y + 2] >> shift) & 5) return x;
  }
  return 0;
}

export const slotRow = (heights: Int32Array, x: number): number => Math.min(heights[x - 1], heights[x + 1]) - 1;

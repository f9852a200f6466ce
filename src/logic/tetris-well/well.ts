import { outline, placed, type Piece, type Shape } from './pieces.js';

export const EMPTY = '.';

/** Rows above the top in which pieces enter and may still move. */
export const HIDDEN_ROWS = 20;

/** The locked bricks as `board[y][x]`, from the floor to the highest brick: `.` is empty, and `#` or a piece's letter is a brick. */
export type Board = readonly string[];

export interface Well {
  readonly columns: number;
  readonly rows: number;
  readonly board: Board;
}

export const isFull = (row: string): boolean => !row.includes(EMPTY);

/** The board without the empty rows at its top. */
export const trimmed = (board: Board): Board => board.slice(0, board.findLastIndex((row) => /[^.]/.test(row)) + 1);

/** Walls, floor and ceiling count as filled. */
export function isFilled({ columns, rows, board }: Well, x: number, y: number): boolean {
  return x < 0 || x >= columns || y < 0 || y >= rows + HIDDEN_ROWS || (y < board.length && board[y][x] !== EMPTY);
}

export function fits(well: Well, piece: Piece, across = 0, up = 0): boolean {
  return !outline(piece).bricks.some((brick) => isFilled(well, piece.x + across + brick[0], piece.y + up + brick[1]));
}

/** The piece moved by whole cells, or null where it is blocked. */
export function shifted(well: Well, piece: Piece, across: number, up: number): Piece | null {
  return fits(well, piece, across, up) ? placed(piece, piece.x + across, piece.y + up) : null;
}

/** The row on which the piece comes to rest if it falls straight down. */
export function restRowOf(well: Well, piece: Piece): number {
  let fall = Math.max(0, piece.y - well.board.length);
  while (fits(well, piece, 0, -fall - 1)) fall++;
  return piece.y - fall;
}

/** A shape at the middle, just above the top. */
export const entering = (well: Well, shape: Shape): Piece =>
  placed(shape, (well.columns - outline(shape).width) >> 1, well.rows);

/** The board with the piece's bricks in it, and its full rows still there. */
export function stamped(well: Well, piece: Piece): Board {
  const board = [...well.board];
  const { bricks, height } = outline(piece);
  while (board.length < piece.y + height) board.push(EMPTY.repeat(well.columns));
  for (const [across, up] of bricks) {
    const row = board[piece.y + up];
    board[piece.y + up] = row.slice(0, piece.x + across) + piece.kind + row.slice(piece.x + across + 1);
  }
  return board;
}

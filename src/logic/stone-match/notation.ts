import { ActionError, quote } from '../core/errors.js';
import {
  BOMB,
  COLUMN,
  CRATE_HIT,
  HOLE,
  KIND,
  PHONE,
  POWER,
  PRISM,
  ROW,
  areNeighbours,
  cellAt,
  columnOf,
  emptyBoard,
  rowOf,
} from './board.js';
import type { Board } from './board.js';

const FILES = 'abcdefghijklmnopqrstuvwxyz';
const MARKS: Readonly<Record<string, number>> = { h: ROW, v: COLUMN, b: BOMB, '*': PRISM, P: PHONE };
const STONE = /[1-7][hvb]?|[*P_]/g;
const TILES: Readonly<Record<string, number>> = { '.': 0, '~': 1, '=': 2, '#': CRATE_HIT, '%': 2 * CRATE_HIT, _: HOLE };
const TILE = /[.~=#%_P]/g;

export const cellName = (cell: number): string => FILES[columnOf(cell)] + (rowOf(cell) + 1);

/** The lower cell, or the left one, comes first. */
export const swapName = (from: number, to: number): string =>
  `${cellName(Math.min(from, to))}-${cellName(Math.max(from, to))}`;

function readCell({ columns, rows }: Board, file: string, rank: string): number {
  const column = FILES.indexOf(file);
  const row = Number(rank) - 1;
  if (column < columns && row >= 0 && row < rows) return cellAt(column, row);
  const cell = file + rank;
  throw new ActionError(
    `A cell must be from a1 to ${cellName(cellAt(columns - 1, rows - 1))}, not ${cell}`,
    'off-board',
    { cell },
  );
}

interface NamedSwap {
  readonly from: number;
  readonly to: number;
  readonly name: string;
}

/** The swaps that have been read, by name. A long record repeats the same few. */
const known = new Map<string, NamedSwap>();

export function readSwap(board: Board, action: string): NamedSwap {
  const seen = known.get(action);
  if (seen && columnOf(seen.to) < board.columns && rowOf(seen.to) < board.rows) return seen;
  const parts = /^([a-z])(\d+)[ ,-]*([a-z])(\d+)$/.exec(action);
  if (!parts) throw new ActionError(`A swap must be two cells, such as c3-c4, not ${quote(action)}`);
  const from = readCell(board, parts[1], parts[2]);
  const to = readCell(board, parts[3], parts[4]);
  if (!areNeighbours(from, to))
    throw new ActionError(`A swap must be of two neighbours, not ${quote(action)}`, 'not-neighbours');
  const swap = { from: Math.min(from, to), to: Math.max(from, to), name: swapName(from, to) };
  known.set(swap.name, swap);
  return swap;
}

/** Rows in their own spelling, from tidied text in which slashes part them, or else spaces or commas. */
const speller = (cell: RegExp) => (text: string) => {
  const rows = text.split(text.includes('/') ? '/' : /[ ,]/).map((row) => row.replace(/[ ,]/g, '').replace(/p/g, 'P'));
  const spelled = rows.filter(Boolean).join('/');
  return spelled && rows.every((row) => !row.replace(cell, '')) ? spelled : undefined;
};

export const spellPosition = speller(STONE);
export const spellLayout = speller(TILE);

/** A position's stones, row by row from the top. */
export const readRows = (position: string): number[][] =>
  position
    .split('/')
    .map((row) => (row.match(STONE) ?? []).map((stone) => (parseInt(stone) || 0) | (MARKS[stone.slice(-1)] ?? 0)));

/** The stones of a position on the tiles of a layout. Alone, a position's gaps are holes, and a layout holds only tokens. */
export function readBoard(position: string | null, layout: string | null = null): Board {
  const stones = position ? readRows(position).reverse() : undefined;
  const marks = layout?.split('/').reverse();
  const rows = stones ?? marks ?? [];
  const board = emptyBoard(rows[0].length, rows.length);
  for (const cell of board.cells) {
    const mark = marks?.[rowOf(cell)][columnOf(cell)];
    const stone = stones ? stones[rowOf(cell)][columnOf(cell)] : mark === 'P' ? PHONE : 0;
    board.stones[cell] = stone;
    board.tiles[cell] = mark ? (TILES[mark] ?? 0) : stone ? 0 : HOLE;
  }
  return board;
}

function writeRows({ cells }: Board, write: (cell: number) => string): string {
  const rows: string[] = [];
  for (const cell of cells) rows[rowOf(cell)] = (rows[rowOf(cell)] ?? '') + write(cell);
  return rows.reverse().join('/');
}

const markOf = (marks: typeof MARKS, value: number) => Object.keys(marks).find((mark) => marks[mark] === value) ?? '';

export const writePosition = (board: Board): string =>
  writeRows(board, (cell) => {
    const stone = board.stones[cell];
    return stone ? (stone & KIND || '') + markOf(MARKS, stone & (POWER | PHONE)) : '_';
  });

/** The tiles alone, since a token may lie on frost. */
export const writeLayout = (board: Board): string => writeRows(board, (cell) => markOf(TILES, board.tiles[cell]));

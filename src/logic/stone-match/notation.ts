import { ActionError, quote } from '../core/errors.js';
import { BOMB, COLUMN, KIND, PHONE, POWER, PRISM, ROW, areNeighbours, cellAt, columnOf, emptyBoard, rowOf } from './board.js';
import type { Board, Swap } from './board.js';

const FILES = 'abcdefghijklmnopqrstuvwxyz';
const MARKS: Readonly<Record<string, number>> = { h: ROW, v: COLUMN, b: BOMB, '*': PRISM, P: PHONE };
const STONE = /[1-7][hvb]?|[*P]/g;

export const cellName = (cell: number): string => FILES[columnOf(cell)] + (rowOf(cell) + 1);

/** The lower cell, or the left one, comes first. */
export const swapName = (from: number, to: number): string => `${cellName(Math.min(from, to))}-${cellName(Math.max(from, to))}`;

function readCell({ columns, rows }: Board, file: string, rank: string): number {
  const column = FILES.indexOf(file);
  const row = Number(rank) - 1;
  if (column < columns && row >= 0 && row < rows) return cellAt(column, row);
  const cell = file + rank;
  throw new ActionError(`A cell must be from a1 to ${cellName(cellAt(columns - 1, rows - 1))}, not ${cell}`, 'off-board', { cell });
}

export function readSwap(board: Board, action: string): Swap {
  const parts = /^([a-z])(\d+)[ ,-]*([a-z])(\d+)$/.exec(action);
  if (!parts) throw new ActionError(`A swap must be two cells, such as c3-c4, not ${quote(action)}`);
  const from = readCell(board, parts[1], parts[2]);
  const to = readCell(board, parts[3], parts[4]);
  if (!areNeighbours(from, to)) throw new ActionError(`A swap must be of two neighbours, not ${quote(action)}`, 'not-neighbours');
  return from < to ? [from, to] : [to, from];
}

/** A position in its own spelling, from tidied text whose rows are parted by slashes, or else by spaces or commas. */
export function spellPosition(text: string): string | undefined {
  const rows = text.split(text.includes('/') ? '/' : /[ ,]/).map((row) => row.replace(/[ ,]/g, '').replace(/p/g, 'P'));
  const position = rows.filter(Boolean).join('/');
  return position && rows.every((row) => !row.replace(STONE, '')) ? position : undefined;
}

/** A position's stones, row by row from the top. */
export const readRows = (position: string): number[][] =>
  position.split('/').map((row) => (row.match(STONE) ?? []).map((stone) => (parseInt(stone) || 0) | (MARKS[stone.slice(-1)] ?? 0)));

export function readPosition(position: string): Board {
  const rows = readRows(position).reverse();
  const board = emptyBoard(rows[0].length, rows.length);
  for (const cell of board.cells) board.stones[cell] = rows[rowOf(cell)][columnOf(cell)];
  return board;
}

export function writePosition({ cells, stones }: Board): string {
  const rows: string[] = [];
  for (const cell of cells) {
    const mark = Object.keys(MARKS).find((key) => MARKS[key] === (stones[cell] & (POWER | PHONE)));
    rows[rowOf(cell)] = (rows[rowOf(cell)] ?? '') + (stones[cell] & KIND || '') + (mark ?? '');
  }
  return rows.reverse().join('/');
}

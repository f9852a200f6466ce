import { OptionError, quote } from '../core/errors.js';
import { choice, integer, notation, seconds } from '../core/option-types.js';
import type { Default, Values } from '../core/options.js';
import { MAX_SECONDS } from '../core/rules.js';
import { boardOf, pieceOf, readBoard, readPiece, readQueue } from './notation.js';
import { KINDS } from './pieces.js';
import { HIDDEN_ROWS, entering, fits, isFull } from './well.js';

/** A rule set's own win, which stands until the host sets a limit. */
const defaultWin = (ruleSet: string, goal: number): Default<number> => ({ rules }, { target, lines, timeLimit }) =>
  rules === ruleSet && !target && !lines && !timeLimit ? goal : 0;

const widthOf = (board: string) => board.split('/')[0].length;

export const schema = {
  /** The rule set: `classic` is a wide well with plain turns, and `modern` has bags, kicks, hold and spins. */
  rules: choice(['classic', 'modern']),
  /** The well's width: that of `board` if there is one, otherwise 20 in classic and 10 in modern. */
  columns: integer(4, 40, ({ rules }, { board }) => (board ? widthOf(board as string) : rules === 'modern' ? 10 : 20)),
  /** The well's height: 25 in classic and 20 in modern. */
  rows: integer(8, 50, ({ rules }) => (rules === 'modern' ? 20 : 25)),
  /** The level to start at. */
  level: integer(1, 20, 1),
  /** The points that win, or 0 for none: 600 in classic unless `lines` or `time-limit` is set. */
  target: integer(0, 1_000_000_000, defaultWin('classic', 600)),
  /** The lines that win, or 0 for none: 150 in modern unless `target` or `time-limit` is set. */
  lines: integer(0, 1_000_000, defaultWin('modern', 150)),
  /** The time after which the game ends, or 0 for none. */
  timeLimit: seconds(0, MAX_SECONDS, 0),
  /** Bricks to start with: rows from top to bottom with `/` between them, `.` for empty, and `#` or a piece's letter for a brick. */
  board: notation<string | null>('rows of one length (4 to 40) parted by /, made of ., # and the letters IOTLJSZ', null, readBoard),
  /** The first pieces to be dealt, such as `TIO`, after which the seed deals. */
  queue: notation<string | null>('up to 1000 of the letters IOTLJSZ', null, readQueue),
  /** The piece in play at the start, such as `T 1 4 7`: its letter, clockwise turns, leftmost column and lowest row. */
  piece: notation<string | null>('one of the letters IOTLJSZ, turns (0 to 3), a column and a row, such as "T 1 4 7"', null, readPiece),
};

export type Options = Values<typeof schema>;

export function check({ rules, columns, rows, board, piece }: Options): void {
  const well = { columns, rows, board: boardOf(board) };
  const height = rules === 'modern' ? rows + HIDDEN_ROWS : rows;
  if (board && widthOf(board) !== columns) {
    throw new OptionError(`board is ${widthOf(board)} wide, but columns is ${columns}`, ['board', 'columns']);
  }
  if (well.board.length > height) {
    throw new OptionError(`board is ${well.board.length} high, but the well holds ${height} rows`, ['board', 'rows']);
  }
  if (well.board.some(isFull)) throw new OptionError(`board must have a gap in every row, not ${quote(well.board.find(isFull))}`, ['board']);
  if (piece && !fits(well, pieceOf(piece))) {
    throw new OptionError(`piece must lie on empty cells of the ${columns} by ${rows} well, not at ${quote(piece)}`, ['piece', 'board']);
  }
  if (!piece && !KINDS.every((kind) => fits(well, entering(well, { kind, rotation: 0 })))) {
    throw new OptionError(`board must leave the middle clear above row ${rows}, where pieces enter`, ['board', 'rows']);
  }
}

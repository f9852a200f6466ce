import { OptionError, quote } from '../core/errors.js';
import { choice, integer, notation, seconds } from '../core/option-types.js';
import { sparse, type Default, type Option, type Values } from '../core/options.js';
import { MAX_SECONDS } from '../core/rules.js';
import { boardOf, pieceOf, readBoard, readPiece, readQueue } from './notation.js';
import { KINDS } from './pieces.js';
import { LESSONS, type Lesson } from './lessons.js';
import { HIDDEN_ROWS, entering, fits, isFull } from './well.js';

const MARATHON_LINES = 150;

/** The longest match against the computer, whose thinking is replayed with it. Rising floors end one in half of this. */
export const MATCH_SECONDS = 600;

const strength = integer(1, 5, 2);

const opponent: Option<number | 'remote' | null> = {
  ...strength,
  parse: (input) => (input === 'remote' ? input : strength.parse(input)),
  default: ({ rules }) => (rules === 'versus' ? 2 : null),
};

/** A rule set's own win, which stands until the host sets a limit. */
const defaultWin =
  (ruleSet: string, goal: number): Default<number> =>
  ({ rules }, { target, lines, timeLimit, garbage }) =>
    rules === ruleSet && !target && !lines && !timeLimit && !garbage ? goal : 0;

const lesson: Option<Lesson | null> = { ...choice(LESSONS), default: null };

const widthOf = (board: string) => board.split('/')[0].length;

export const schema = {
  /** The rule set: `classic` is a wide well with plain turns, `modern` has bags, kicks, hold and spins, and `versus` is modern against the computer. */
  rules: choice(['classic', 'modern', 'versus']),
  /** The well's width: that of `board` if there is one, otherwise 20 in classic and 10 in the others. */
  columns: integer(4, 40, ({ rules }, { board }) => (board ? widthOf(board as string) : rules === 'classic' ? 20 : 10)),
  /** The well's height: 25 in classic and 20 in the others. */
  rows: integer(8, 50, ({ rules }) => (rules === 'classic' ? 25 : 20)),
  /** The level to start at. */
  level: integer(1, 20, 1),
  /** The points that win, or 0 for none: 600 in classic unless `lines` or `time-limit` is set. */
  target: integer(0, 1_000_000_000, defaultWin('classic', 600)),
  /** The lines that win, or 0 for none: 150 in modern unless `target`, `time-limit` or `garbage` is set. */
  lines: integer(0, 1_000_000, defaultWin('modern', MARATHON_LINES)),
  /** The time after which the game ends, or 0 for none. */
  timeLimit: seconds(0, MAX_SECONDS, 0),
  /** Bricks to start with: rows from top to bottom with `/` between them, `.` for empty, and `#` or a piece's letter for a brick. */
  board: notation<string | null>(
    'rows of one length (4 to 40) parted by /, made of ., # and the letters IOTLJSZ',
    null,
    readBoard,
  ),
  /** The first pieces, such as `TIO`. The seed decides the rest. */
  queue: notation<string | null>('up to 1000 of the letters IOTLJSZ', null, readQueue),
  /** The piece in play at the start, such as `T 1 4 7`: its letter, clockwise turns, leftmost column and lowest row. */
  piece: notation<string | null>(
    'one of the letters IOTLJSZ, turns (0 to 3), a column and a row, such as "T 1 4 7"',
    null,
    readPiece,
  ),
  /** The pieces that may be locked, or 0 for no limit. */
  pieceLimit: sparse(integer(0, 1_000_000, 0)),
  /** Modern: a move that must also be made before the game can be won. */
  lesson: sparse(lesson),
  /** Modern: rows to dig through, each with one hole, under any `board`. Clearing them all wins. */
  garbage: sparse(integer(0, 48, 0)),
  /** Versus: the computer's strength. Where you leave it unset, the visitor may pick it. In a room's battle it is `remote`. */
  opponent: sparse(opponent),
};

export type Options = Values<typeof schema>;

/** Whether a win is ranked by its time. Modern's own marathon is not, since that is played for points. */
export const isRace = ({ rules, lines, target, garbage }: Options): boolean =>
  !target && (rules === 'versus' || garbage > 0 || (lines > 0 && !(rules === 'modern' && lines === MARATHON_LINES)));

function checkMode(options: Options): void {
  const { rules, columns, rows, garbage, opponent, timeLimit, board } = options;
  const refuse = (problem: string, ...names: string[]) => {
    throw new OptionError(`${names[0]} must ${problem}`, names);
  };
  for (const name of ['garbage', 'lesson'] as const)
    if (options[name] && rules !== 'modern') refuse('be left out unless the rules are modern', name);
  const room = rows - 2 - boardOf(board).length;
  if (garbage > Math.max(0, room))
    refuse(`leave two rows free, so it can be at most ${Math.max(0, room)}, not ${garbage}`, 'garbage');
  if (opponent && rules !== 'versus') refuse('be left out unless the rules are versus', 'opponent');
  if (rules !== 'versus') return;
  if (columns !== 10) refuse(`be 10 under versus rules, not ${columns}`, 'columns', 'board');
  if (rows !== 20) refuse(`be 20 under versus rules, not ${rows}`, 'rows');
  if (timeLimit > MATCH_SECONDS) refuse(`be at most ${MATCH_SECONDS} seconds under versus rules`, 'timeLimit');
  for (const name of ['target', 'lines', 'pieceLimit'] as const)
    if (options[name]) refuse('be left out under versus rules, where the first to top out loses', name);
}

export function check(options: Options): void {
  checkMode(options);
  const { rules, columns, rows, board, piece, garbage } = options;
  // Where the holes will be is not known yet.
  const well = { columns, rows, board: [...Array<string>(garbage).fill('#'.repeat(columns)), ...boardOf(board)] };
  const height = rules === 'classic' ? rows : rows + HIDDEN_ROWS;
  const full = boardOf(board).find(isFull);
  if (board && widthOf(board) !== columns) {
    throw new OptionError(`board is ${widthOf(board)} wide, but columns is ${columns}`, ['board', 'columns']);
  }
  if (well.board.length > height) {
    throw new OptionError(`board is ${well.board.length} high, but the well holds ${height} rows`, ['board', 'rows']);
  }
  if (full) throw new OptionError(`board must have a gap in every row, not ${quote(full)}`, ['board']);
  if (piece && !fits(well, pieceOf(piece))) {
    throw new OptionError(`piece must lie on empty cells of the ${columns} by ${rows} well, not at ${quote(piece)}`, [
      'piece',
      'board',
    ]);
  }
  if (!piece && !KINDS.every((kind) => fits(well, entering(well, { kind, rotation: 0 })))) {
    throw new OptionError(`board must leave the middle clear above row ${rows}, where pieces enter`, ['board', 'rows']);
  }
}

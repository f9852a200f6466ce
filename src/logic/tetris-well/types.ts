import type { Random } from '../core/random.js';
import type { GameTypes, World } from '../core/rules.js';
import type { Options, schema } from './options.js';
import type { Kind, Piece, Shape } from './pieces.js';
import type { Clear, RuleSet } from './rule-sets.js';
import type { Board, Well } from './well.js';

export const ACTIONS = ['left', 'right', 'down', 'drop', 'cw', 'ccw', 'flip', 'hold'] as const;

export type Action = (typeof ACTIONS)[number];
export type Reason = 'target' | 'lines' | 'garbage' | 'opponent-top-out' | 'time' | 'pieces' | 'top-out';

export interface TetrisWellStats {
  readonly lines: number;
  readonly level: number;
  /** Pieces locked. */
  readonly pieces: number;
  /** Seconds played. */
  readonly seconds: number;
  readonly piecesPerSecond: number;
  /** Under versus rules only: the lines of all attacks, those that cancelled others too. */
  readonly attack?: number;
}

/** The other side of a match. */
export interface OpponentState {
  /** The computer's strength, or 0 for a person. */
  readonly level: number;
  readonly board: Board;
  readonly piece: Piece;
  readonly pieces: number;
  readonly attack: number;
  readonly incoming: number;
}

export interface TetrisWellState extends TetrisWellStats, Well {
  readonly rules: Options['rules'];
  /** The piece in play; once the game is over, the last one. */
  readonly piece: Piece;
  /** The preview, soonest first. */
  readonly next: readonly Shape[];
  readonly hold: Kind | null;
  /** Whether `hold` would do anything now. */
  readonly canHold: boolean;
  readonly score: number;
  /** The points that win, or 0. */
  readonly target: number;
  /** The lines still to clear for a win; null without such a goal. */
  readonly linesLeft: number | null;
  /** Seconds; null without a limit. */
  readonly timeLeft: number | null;
  /** The lines of all attacks so far. Always 0 in classic. */
  readonly attack: number;
  /** The lines that are waiting to rise. */
  readonly incoming: number;
  /** The rows of garbage at the bottom of the well. */
  readonly garbageLeft: number;
  readonly opponent: OpponentState | null;
}

/** A piece cleared one to four lines. */
export interface LineClearEvent extends Clear {
  readonly type: 'line-clear';
  /** The lines that it is worth against an opponent, before any are cancelled. Always 0 in classic. */
  readonly attack: number;
}

/** The level rose, and pieces fall faster. */
export interface LevelUpEvent {
  readonly type: 'level-up';
  readonly level: number;
}

export type TetrisWellEvent = LineClearEvent | LevelUpEvent;

export interface LockCue extends Clear {
  readonly type: 'lock';
  readonly piece: Piece;
  /** The rows that a hard drop took it down. */
  readonly fall: number;
  /** With the piece in it, before any line is cleared. */
  readonly board: Board;
  readonly points: number;
  /** What is left of its attack once waiting lines are cancelled. */
  readonly sent: number;
  /** The rows of garbage that rose after it. */
  readonly risen: number;
}

export type TetrisWellCue =
  | LockCue
  | { readonly type: 'opponent-lock'; readonly lock: LockCue }
  | { readonly type: 'shift' | 'turn' | 'hold' | 'flood' };

/** Lines that will rise together, with one hole, from the tick `due`. */
export interface Attack {
  lines: number;
  readonly due: number;
}

/** One player's well. */
export interface Side extends World<Reason>, Well {
  readonly options: Options;
  readonly ruleSet: RuleSet;
  readonly random: Random;
  /** Replaced and never changed, so cues and the picture may keep it. */
  board: Board;
  piece: Piece;
  /** The row on which the piece would land, kept so that a tick need not look at the board. */
  restRow: number;
  readonly queue: Shape[];
  hold: Kind | null;
  canHold: boolean;
  lines: number;
  level: number;
  pieces: number;
  ticks: number;
  ticksPerRow: number;
  /** Ticks toward the next fall step. */
  fallTicks: number;
  /** Ticks of the lock delay that are spent. */
  groundTicks: number;
  /** Times that the lock delay was renewed since the piece reached `lowestRow`. */
  renewals: number;
  lowestRow: number;
  /** The turn that the piece in play made last. */
  lastTurn: Action | null;
  /** The lesson, until its move has been made. */
  lessonLeft: Options['lesson'];
  /** Pieces in a row that cleared lines. */
  streak: number;
  /** Whether the last clear was four lines or a spin. */
  wasDifficult: boolean;
  /** Places the holes in garbage. */
  readonly holes: Random;
  garbageLeft: number;
  attack: number;
  /** Oldest first. */
  readonly incoming: Attack[];
  /** Lines that have been sent, and not yet handed to the other side. */
  outgoing: number;
}

/** Asked once a tick for the next action. */
export type Player = () => Action | null;

export interface TetrisWellWorld extends Side {
  /** A remote opponent has no `player`. */
  opponent?: { readonly side: Side; readonly player?: Player };
}

export interface TetrisWellTypes extends GameTypes {
  name: 'tetris-well';
  schema: typeof schema;
  world: TetrisWellWorld;
  state: TetrisWellState;
  stats: TetrisWellStats;
  event: TetrisWellEvent;
  cue: TetrisWellCue;
}

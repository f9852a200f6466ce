import type { Random } from '../core/random.js';
import type { GameTypes, World } from '../core/rules.js';
import type { Options, schema } from './options.js';
import type { Kind, Piece, Shape, Spin } from './pieces.js';
import type { RuleSet } from './rule-sets.js';
import type { Board, Well } from './well.js';

export const ACTIONS = ['left', 'right', 'down', 'drop', 'cw', 'ccw', 'hold'] as const;

export type Action = (typeof ACTIONS)[number];
export type Reason = 'target' | 'lines' | 'time' | 'top-out';

export interface TetrisWellStats {
  readonly lines: number;
  readonly level: number;
  /** Pieces locked. */
  readonly pieces: number;
  /** Seconds played. */
  readonly seconds: number;
  readonly piecesPerSecond: number;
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
}

/** What a locked piece achieved. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  /** How many pieces in a row cleared lines just before this one. Always 0 in classic. */
  readonly combo: number;
  /** Four lines or a spin that follows another, with no plain clear between. Never in classic. */
  readonly backToBack: boolean;
  /** The well is left empty. */
  readonly perfect: boolean;
}

/** A piece cleared one to four lines. */
export interface LineClearEvent extends Clear {
  readonly type: 'line-clear';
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
}

export type TetrisWellCue = LockCue | { readonly type: 'shift' | 'turn' | 'hold' };

export interface TetrisWellWorld extends World<Reason>, Well {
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
  /** Pieces in a row that cleared lines. */
  streak: number;
  /** Whether the last clear was four lines or a spin. */
  wasDifficult: boolean;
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

import type { GameTypes, OptionsOf, World } from '../core/rules.js';
import type { Seat } from '../core/seats.js';
import type { Move, Position, Side } from './board.js';
import type { Level, schema } from './options.js';

export type WuzifeiBoardReason =
  'captured' | 'blocked' | 'resigned' | 'repetition' | 'no-progress' | 'agreed' | 'ply-limit';

export interface WuzifeiBoardState {
  /** Ranks 5 to 1, then the side to move. */
  readonly position: string;
  readonly turn: Side;
  /** Every legal move, with its captures spelled out. Empty once the game is over. */
  readonly moves: readonly string[];
  /** How many pieces each side holds. */
  readonly pieces: Readonly<Record<Side, number>>;
  /** The moves that led here, without those that were taken back. */
  readonly played: readonly string[];
  /** The earlier positions, oldest first, as `bestMove` takes them. */
  readonly history: readonly string[];
  /** Plies since the last capture. At 100 the game is drawn. */
  readonly quietPlies: number;
}

export interface WuzifeiBoardStats {
  readonly winner: Side | null;
  readonly white: Seat;
  readonly black: Seat;
  readonly level: Level;
  /** Plies that were taken back. */
  readonly undos: number;
  /** Plies that stand. */
  readonly plies: number;
}

/** A piece has moved. */
export interface PieceMoveEvent {
  readonly type: 'piece-move';
  /** The move in its full spelling. */
  readonly move: string;
  /** The position after the move and its capture. */
  readonly position: string;
  readonly side: Side;
}

/** The move has captured one piece by a clamp, or two by a lift. */
export interface PieceCaptureEvent {
  readonly type: 'piece-capture';
  readonly kind: 'clamp' | 'lift';
  /** The points whose pieces changed colour. */
  readonly points: readonly string[];
  /** The side that captured. */
  readonly side: Side;
}

export type WuzifeiBoardEvent = PieceMoveEvent | PieceCaptureEvent;

/** A move was taken back, which leaves `position`. */
export interface TakeBack {
  readonly type: 'take-back';
  readonly move: Move;
  readonly position: Position;
}

/** A move that stands, with what it takes to undo it. */
export interface Ply {
  readonly move: Move;
  readonly before: Position;
  readonly quietBefore: number;
}

export interface WuzifeiBoardWorld extends World<WuzifeiBoardReason> {
  readonly options: OptionsOf<WuzifeiBoardTypes>;
  position: Position;
  quiet: number;
  /** The computer's chance comes from it. */
  readonly seed: string;
  undos: number;
  readonly plies: Ply[];
  /** How often each position has occurred, by its key. */
  readonly occurrences: Map<number, number>;
}

export interface WuzifeiBoardTypes extends GameTypes {
  name: 'wuzifei-board';
  schema: typeof schema;
  world: WuzifeiBoardWorld;
  state: WuzifeiBoardState;
  stats: WuzifeiBoardStats;
  side: Side;
  event: WuzifeiBoardEvent;
  cue: TakeBack;
}

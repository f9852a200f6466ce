import type { Point, Tween } from '../../kit/index.js';
import { lowestPoint, type Move, type Position } from '../../logic/wuzifei-board/board.js';
import type { WuzifeiPictureStage } from './settings.js';

export const SLIDE_MS = 260;
export const FLIP_MS = 380;

/** A piece on its way, and then the pieces that it turns over. */
export interface Motion {
  readonly move: Move;
  readonly slide: Tween;
  readonly flip: Tween;
  /** Where the visitor let go of it, if it was dragged. */
  readonly start?: Point;
}

/** A move, and the position that it was made in. */
export interface Played {
  readonly move: Move;
  readonly before: Position;
}

/** What the board shows, which lags behind the rules while a move is animated. */
export interface Scene {
  position: Position;
  /** Leads up to `position`. */
  motion?: Motion;
  last?: Played;
  /** A move to point out. */
  arrow?: Move;
  /** The point of the piece that the visitor has chosen. */
  chosen?: number;
  /** Where that piece is being held. */
  held?: Point;
  /** The captures that wait for the visitor's choice. */
  choices?: Move[];
}

export function startMotion(stage: WuzifeiPictureStage, move: Move, delay = 0, start?: Point): Motion {
  return {
    move,
    start,
    slide: stage.tween(SLIDE_MS, delay),
    flip: stage.tween(move.taken ? FLIP_MS : 0, delay + SLIDE_MS),
  };
}

/** The three points of a capture, from end to end. */
export function routePoints({ to, taken }: Move): number[] {
  const first = lowestPoint(taken);
  return taken === 1 << first ? [to, first, 2 * first - to] : [first, to, 2 * to - first];
}

import type { OptionsOf } from '../core/rules.js';
import { canMove, legalMoves, play, type Position } from './board.js';
import { OPENING, readPosition } from './notation.js';
import type { WuzifeiBoardTypes } from './types.js';

/** One person against the computer, from a set position, with the win near: at a ply limit, or one move away. */
export function isPuzzle({ white, black, position, plyLimit }: OptionsOf<WuzifeiBoardTypes>): boolean {
  const seats = [white, black];
  if (position === OPENING || !seats.includes('human') || !seats.includes('computer')) return false;
  const start = readPosition(position) as Position;
  return plyLimit > 0 || legalMoves(start).some((move) => !canMove(play(start, move)));
}

import { PIECES, canMove, countPoints, legalMoves, play, type Move, type Position } from './board.js';

/** This near a ply limit, every line is searched to its end. */
export const SOLVED_PLIES = 5;

export const pliesToLimit = (plyLimit: number, played: number): number => (plyLimit || Infinity) - played;

const WIN = PIECES + 1;

/** The best lead in pieces that the side to move can be sure of after so many plies, and the move that gives it. */
export function* bestLead(
  position: Position,
  plies: number,
  alpha = -WIN - 1,
  beta = WIN,
): Generator<undefined, [lead: number, move?: Move]> {
  if (!canMove(position)) return [-WIN];
  if (!plies) return [countPoints(position.own) - countPoints(position.foe)];
  yield;
  const moves = legalMoves(position).sort((first, second) => countPoints(second.taken) - countPoints(first.taken));
  let best: Move | undefined;
  for (const move of moves) {
    const [reply] = yield* bestLead(play(position, move), plies - 1, -beta, -alpha);
    if (-reply > alpha) [alpha, best] = [-reply, move];
    if (alpha >= beta) break;
  }
  return [alpha, best];
}

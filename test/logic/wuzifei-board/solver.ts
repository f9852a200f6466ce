import { canMove, countPoints, legalMoves, piecesOf, play } from '../../../src/logic/wuzifei-board/board.js';
import { readPosition, writeMove } from '../../../src/logic/wuzifei-board/notation.js';

/** Whether White is sure of `least` pieces after so many plies, or of an outright win before. No engine is involved. */
function whiteKeeps(position, plies, least) {
  if (!canMove(position)) return position.turn === 'black';
  if (!plies) return countPoints(piecesOf(position, 'white')) >= least;
  const moves = legalMoves(position).sort((first, second) => countPoints(second.taken) - countPoints(first.taken));
  return moves[position.turn === 'white' ? 'some' : 'every']((move) =>
    whiteKeeps(play(position, move), plies - 1, least),
  );
}

/** How a game ends for White with best play, so many plies from its limit: 1, 0 or -1. */
export function outcomeOf(text, plies) {
  const position = readPosition(text);
  return whiteKeeps(position, plies, 6) ? 1 : whiteKeeps(position, plies, 5) ? 0 : -1;
}

/** White's moves that win against every defence. Without a limit, only an outright win counts. */
export function winningMoves(text, plies, isLimited = true) {
  const position = readPosition(text);
  return legalMoves(position)
    .filter((move) => whiteKeeps(play(position, move), plies - 1, isLimited ? 6 : Infinity))
    .map(writeMove);
}

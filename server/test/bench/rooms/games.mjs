import { QUIET_LIMIT, canMove, keyOf, legalMoves, play } from '../../../dist/src/logic/wuzifei-board/board.js';
import { OPENING, readPosition, writeMove } from '../../../dist/src/logic/wuzifei-board/notation.js';

/** The first moves of a random game of Wuzifei, which is still going after them. */
export function newGame(length) {
  let [position, quiet] = [readPosition(OPENING), 0];
  const seen = new Set([keyOf(position)]);
  const actions = [];
  while (actions.length < length) {
    const moves = legalMoves(position).filter((move) => {
      const next = play(position, move);
      return canMove(next) && !seen.has(keyOf(next)) && (move.taken || quiet + 1 < QUIET_LIMIT);
    });
    if (!moves.length) return newGame(length);
    const move = moves[Math.floor(Math.random() * moves.length)];
    [position, quiet] = [play(position, move), move.taken ? 0 : quiet + 1];
    seen.add(keyOf(position));
    actions.push(writeMove(move));
  }
  return actions;
}

import type { Move } from './board.js';
import { think } from './bot.js';
import { SOLVED_PLIES, bestLead, pliesToLimit } from './last-plies.js';
import { writeMove } from './notation.js';
import type { WuzifeiBoardWorld } from './types.js';

export interface Hint {
  readonly move: string;
  /** Every line has been searched to the ply limit, and no move forces a win. */
  readonly isWinGone: boolean;
}

/** The best move that the engine can find in an unfinished game. */
export function* hint({ position, plies, seed, options: { plyLimit } }: WuzifeiBoardWorld): Generator<undefined, Hint> {
  const pliesLeft = pliesToLimit(plyLimit, plies.length);
  if (pliesLeft <= SOLVED_PLIES) {
    const [lead, move] = yield* bestLead(position, pliesLeft);
    return { move: writeMove(move as Move), isWinGone: lead <= 0 };
  }
  const earlier = plies.map(({ before }) => before);
  return { move: yield* think(position, earlier, 'hard', seed, plyLimit), isWinGone: false };
}

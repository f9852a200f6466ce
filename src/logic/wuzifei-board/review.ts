import { canMove, type Move, type Side } from './board.js';
import { FLAWLESS, deepen } from './bot.js';
import { writeMove } from './notation.js';
import type { WuzifeiBoardWorld } from './types.js';

/** Positions searched for one ply, and for a whole game. */
const NODES = 30_000;
const MOST_NODES = 2_000_000;
/** The engine's value at which a side is half way from level to won. */
const HALF_WON = 300;
/** A smaller loss is no turning point. */
const LEAST_SLIP = 0.12;

export interface Review {
  /** For each position from the first to the last: 1 where White has won, and -1 where Black has. */
  readonly judgements: readonly number[];
  /** The ply that cost most, and what the engine would have played. */
  readonly turning?: { readonly ply: number; readonly better: Move };
}

const signOf = (side: Side) => (side === 'white' ? 1 : -1);

/** Judges a finished game, from its end backwards. The turning point is the loser's, or in a draw either side's. */
export function* review({ plies, position: last, ending }: WuzifeiBoardWorld): Generator<undefined, Review> {
  const positions = [...plies.map(({ before }) => before), last];
  const nodes = Math.min(NODES, MOST_NODES / positions.length);
  const judgements: number[] = [];
  let turning: Review['turning'];
  let worst = LEAST_SLIP;
  for (let ply = plies.length; ply >= 0; ply--) {
    const position = positions[ply];
    const sign = signOf(position.turn);
    const after = judgements[ply + 1] ?? 0;
    judgements[ply] = -sign;
    if (!canMove(position)) continue;
    const [better, value] = yield* deepen(position, [], 14, FLAWLESS, (searched) => searched >= nodes);
    judgements[ply] = value === undefined ? after : (sign * value) / (Math.abs(value) + HALF_WON);
    const slip = sign * (judgements[ply] - after);
    const isMistake =
      plies[ply] && position.turn !== ending?.winner && writeMove(plies[ply].move) !== writeMove(better);
    if (isMistake && slip >= worst) [worst, turning] = [slip, { ply, better }];
    yield;
  }
  return { judgements, turning };
}

import { canMove, play, type Move, type Position, type Side } from './board.js';
import { FLAWLESS, deepen } from './bot.js';
import { SOLVED_PLIES, bestLead, pliesToLimit } from './last-plies.js';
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

/** A position's judgement, and its best move. A forced move far from the limit is not searched, and has no judgement. */
function* judge(
  position: Position,
  pliesLeft: number,
  nodes: number,
): Generator<undefined, [judgement?: number, best?: Move]> {
  const sign = signOf(position.turn);
  if (pliesLeft <= SOLVED_PLIES || !canMove(position)) {
    const [lead, best] = yield* bestLead(position, pliesLeft);
    return [sign * Math.sign(lead), best];
  }
  const [best, value] = yield* deepen(position, [], pliesLeft, 14, FLAWLESS, (searched) => searched >= nodes);
  return [value && (sign * value) / (Math.abs(value) + HALF_WON), best];
}

/** Judges a finished game, from its end backwards. The turning point is the loser's, or in a draw either side's. */
export function* review({ plies, position: last, ending, options }: WuzifeiBoardWorld): Generator<undefined, Review> {
  const positions = [...plies.map(({ before }) => before), last];
  const nodes = Math.min(NODES, MOST_NODES / positions.length);
  const judgements: number[] = [];
  let turning: Review['turning'];
  let worst = LEAST_SLIP;
  for (let ply = plies.length; ply >= 0; ply--) {
    const position = positions[ply];
    const pliesLeft = pliesToLimit(options.plyLimit, ply);
    const after = judgements[ply + 1] ?? 0;
    const slipFrom = (judgement: number) => signOf(position.turn) * (judgement - after);
    const [judgement = after, better] = yield* judge(position, pliesLeft, nodes);
    judgements[ply] = judgement;
    yield;
    if (!better || !plies[ply] || position.turn === ending?.winner) continue;
    if (writeMove(better) === writeMove(plies[ply].move)) continue;
    const other = play(position, better);
    let slip = slipFrom(judgement);
    // To miss a win on the spot is a mistake, however well the side still stands.
    if (!canMove(other)) slip = Math.max(slip, LEAST_SLIP);
    else if (slip >= worst) {
      // The judgement also falls when a loss merely comes into sight, so the other move must stand up to the same look.
      const [instead = judgement] = yield* judge(other, pliesLeft - 1, nodes);
      slip = Math.min(slip, slipFrom(instead));
    }
    if (slip >= worst) [worst, turning] = [slip, { ply, better }];
  }
  return { judgements, turning };
}

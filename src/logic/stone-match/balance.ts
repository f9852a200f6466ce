import { TICKS_PER_SECOND, type Result } from '../core/rules.js';
import { Runner } from '../core/runner.js';
import type { Swap } from './board.js';
import { bestSwap } from './bot.js';
import { swapName } from './notation.js';
import type { Options } from './options.js';
import { withScore } from './quest.js';
import { SECONDS_A_SWAP, rules } from './rules.js';
import type { StoneMatchTypes } from './types.js';

/** Where a game with no limit is given up. */
const MOST_SWAPS = 1000;

/** How a level plays for the bot. */
export interface Balance {
  /** From 0 to 1. */
  readonly winRate: number;
  /** The median of the wins; like `stars`, null if there was none. */
  readonly swaps: number | null;
  /** The scores that about three wins in five, and one in five, reach. */
  readonly stars: readonly [two: number, three: number] | null;
}

function play(options: Options, seed: string): Result<StoneMatchTypes> | null {
  const runner = new Runner(rules, options, seed, { room: 0 });
  const { world } = runner;
  while (world.moves < MOST_SWAPS) {
    runner.advance(SECONDS_A_SWAP * TICKS_PER_SECOND);
    if (world.ending) break;
    const swap = bestSwap(world.board, options.rules !== 'classic', withScore(world.goals, world.score)) as Swap;
    runner.act(swapName(...swap));
  }
  return runner.result;
}

const quantile = (values: number[], share: number) => values.sort((a, b) => a - b)[Math.floor(values.length * share)];

/** Has the bot play one game on each seed, at a swap every two seconds. */
export function balanceOf(options: Options, seeds: readonly string[]): Balance {
  const wins = seeds
    .map((seed) => play(options, seed))
    .filter((result) => result?.outcome === 'win') as Result<StoneMatchTypes>[];
  if (!wins.length) return { winRate: 0, swaps: null, stars: null };
  const scoreAt = (share: number) =>
    Math.ceil(
      quantile(
        wins.map(({ score }) => score),
        share,
      ) / 100,
    ) * 100;
  return {
    winRate: wins.length / seeds.length,
    swaps: quantile(
      wins.map(({ stats }) => stats.moves),
      0.5,
    ),
    stars: [scoreAt(0.4), scoreAt(0.8)],
  };
}

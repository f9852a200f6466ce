import { createGame } from '../../../src/logic/index.js';
import { chooseAction } from '../../../src/logic/stone-match/index.js';

/** A person's pace: one swap every two seconds. */
const PACE = 120;

/** The shares of default games that the bot delivers and wins, and its processor time for a swap. */
export function measureDelivery(rules: 'classic' | 'modern', games: number) {
  let [delivered, won, swaps] = [0, 0, 0];
  const start = process.cpuUsage();
  for (let index = 0; index < games; index++) {
    const game = createGame('stone-match', { rules, seed: `delivery-${index}` });
    for (game.advance(PACE); !game.result; game.advance(PACE)) game.act(chooseAction(game.state) ?? '');
    delivered += Number(game.result.reason === 'delivered');
    won += Number(game.result.outcome === 'win');
    swaps += game.result.stats.moves;
  }
  return { delivered: delivered / games, won: won / games, swapMs: process.cpuUsage(start).user / 1000 / swaps };
}

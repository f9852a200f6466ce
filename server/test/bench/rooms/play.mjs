import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../../../../test/bench/support/report.mjs';

/** boardgame.io refuses some moves in silence. */
const PATIENCE_MS = 60_000;

/** Every pair makes so many moves: one in each `paceMs`, or else each as soon as the last is heard. */
export async function playRound(pairs, moves, paceMs = 0) {
  const times = [];
  const start = performance.now();
  const playing = pairs.map(async (pair, index) => {
    for (let move = 0; move < moves; move++) {
      // The rooms are spread over the interval, since real players do not move in step.
      const wait = start + paceMs * (move + index / pairs.length) - performance.now();
      if (wait > 0) await sleep(wait);
      times.push(await pair.move());
    }
    await pair.check();
  });
  const stalled = sleep(PATIENCE_MS, null, { ref: false }).then(() => {
    throw new Error('Some moves were never heard');
  });
  await Promise.race([Promise.all(playing), stalled]);
  return { rate: (1000 * times.length) / (performance.now() - start), p99: percentile(times, 0.99) };
}

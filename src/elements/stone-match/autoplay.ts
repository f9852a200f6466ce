import type { Bot } from '../../kit/index.js';
import type { Swap } from '../../logic/stone-match/board.js';
import { swapName } from '../../logic/stone-match/notation.js';
import { suggestions } from './hint.js';
import type { StoneStage } from './types.js';

/** With the time that a swap takes to show, about one swap every two seconds. */
const PAUSE_TICKS = 72;

/** One answer for each tick. It judges one swap at a time, so that no frame has them all, and then waits out its pause. */
function* answers(stage: StoneStage): Generator<string | null, never> {
  for (;;) {
    let best: Swap | undefined;
    let ticks = 0;
    for (best of suggestions(stage)) {
      ticks++;
      yield null;
    }
    while (++ticks < PAUSE_TICKS) yield null;
    yield best ? swapName(...best) : null;
  }
}

/** Plays the swap that a hint would show. */
export function createBot(stage: StoneStage): Bot {
  const moves = answers(stage);
  return { pause: 0, next: () => moves.next().value };
}

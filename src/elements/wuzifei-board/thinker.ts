import { think } from '../../logic/wuzifei-board/bot.js';
import type { Level } from '../../logic/wuzifei-board/options.js';
import type { WuzifeiStage } from './settings.js';

const SLICE_MS = 4;

/** Even an easy reply takes a moment, so that the visitor can tell it from their own move. */
const REPLY_DELAY_MS = 220;

/** Searches the game's position in slices, between which the page has its turn. Returns a function that calls it off. */
export function startThinking({ world, seed }: WuzifeiStage, level: Level, onMove: (move: string) => void): () => void {
  const steps = think(world.position, world.plies.map(({ before }) => before), level, seed);
  // Unlike a timer, a message is not held back by 4 ms, or by a second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  const stop = () => {
    clearTimeout(timer);
    port1.onmessage = null;
    port1.close();
  };
  const slice = () => {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (!step.done) return port2.postMessage(0);
    stop();
    onMove(step.value);
  };
  const timer = setTimeout(slice, REPLY_DELAY_MS);
  port1.onmessage = slice;
  return stop;
}

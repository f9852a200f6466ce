import type { Part } from '../../kit/parts/part.js';
import type * as Engine from './engine.js';

export type EnginePart = Part<typeof Engine>;

const SLICE_MS = 4;
/** How often a search looks for an engine that is still on its way. */
const WAIT_MS = 100;

/** Runs a search in slices, between which the page has its turn. Returns a function that calls it off. */
export function inSlices<Answer>(
  engine: EnginePart,
  begin: (engine: typeof Engine) => Generator<undefined, Answer>,
  delay: number,
  onDone: (answer: Answer) => void,
): () => void {
  // Unlike a timer, a message is not held back by 4 ms, or by a second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  let steps: Generator<undefined, Answer> | undefined;
  const stop = () => {
    clearTimeout(timer);
    port1.onmessage = null;
    port1.close();
  };
  const slice = () => {
    const loaded = engine.get();
    if (!loaded) return void (timer = setTimeout(slice, WAIT_MS));
    steps ??= begin(loaded);
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (!step.done) return port2.postMessage(0);
    stop();
    onDone(step.value);
  };
  let timer = setTimeout(slice, delay);
  port1.onmessage = slice;
  return stop;
}

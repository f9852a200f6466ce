const SLICE_MS = 4;

/** Runs a search in slices, between which the page has its turn. Returns a function that calls it off. */
export function inSlices<Answer>(
  steps: Generator<undefined, Answer>,
  delay: number,
  onDone: (answer: Answer) => void,
): () => void {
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
    onDone(step.value);
  };
  const timer = setTimeout(slice, delay);
  port1.onmessage = slice;
  return stop;
}

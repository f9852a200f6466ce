const SLICE_MS = 4;

/**
 * Runs a generator in slices, between which the page has its turn. Where it yields a number, it rests for that many
 * milliseconds. Returns a function that calls it off.
 */
export function inSlices<Answer>(steps: Iterator<unknown, Answer>, onDone: (answer: Answer) => void): () => void {
  // Unlike a timer, a message is not held back by 4 ms, or by a second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  const stop = () => {
    clearTimeout(timer);
    port1.onmessage = null;
    port1.close();
  };
  const slice = () => {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const { done, value } = steps.next();
      if (done) {
        stop();
        return onDone(value);
      }
      if (typeof value === 'number') return void (timer = setTimeout(slice, value));
    }
    return port2.postMessage(0);
  };
  let timer = setTimeout(slice);
  port1.onmessage = slice;
  return stop;
}

/** Shared between threads. It runs only while rules do, so a thread's start-up is not held against a record. */
export type Stopwatch = BigInt64Array;

export const newStopwatch = (): Stopwatch => new BigInt64Array(new SharedArrayBuffer(8));

export function timed<Value>(watch: Stopwatch, work: () => Value): Value {
  Atomics.store(watch, 0, process.hrtime.bigint());
  try {
    return work();
  } finally {
    Atomics.store(watch, 0, 0n);
  }
}

/** Milliseconds since the work began, or 0 unless it is running. */
export function runningFor(watch: Stopwatch): number {
  const start = Atomics.load(watch, 0);
  return start ? Number(process.hrtime.bigint() - start) / 1e6 : 0;
}

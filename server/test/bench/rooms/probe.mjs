// Loaded into a server, which then notes its memory before it answers any message from the benchmark.
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.prependListener('message', () => {
    // What the first collection finalizes is freed only by the second.
    globalThis.gc();
    globalThis.gc();
    writeFileSync(process.env.BENCH_MEMORY, JSON.stringify(process.memoryUsage()));
  });
}

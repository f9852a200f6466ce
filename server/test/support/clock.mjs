// Loaded into a server under test, whose clock the test then moves by sending it a number of seconds.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const realNow = Date.now;
  let offset = process.env.TEST_CLOCK ? Date.parse(process.env.TEST_CLOCK) - realNow() : 0;
  Date.now = () => realNow() + offset;
  process.on('message', (seconds) => {
    offset += Math.round(1000 * seconds);
    process.send('moved');
  });
  process.on('disconnect', () => process.exit());
}

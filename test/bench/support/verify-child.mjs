// Verifies the records on standard input with the built package, as a server would.
import { json } from 'node:stream/consumers';
import { verify } from 'arcade-elements/logic';

const records = await json(process.stdin);

function time() {
  const start = performance.now();
  for (const record of records) verify(record);
  return performance.now() - start;
}

const first = time();
const megabytes = process.resourceUsage().maxRSS / 1000;
console.log(JSON.stringify({ first, megabytes, warm: Math.min(time(), time(), time()) }));

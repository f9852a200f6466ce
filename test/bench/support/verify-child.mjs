// Verifies the records in a file with the built package, as a server would.
import { readFileSync } from 'node:fs';
import { verify } from 'arcade-elements/logic';

const records = JSON.parse(readFileSync(process.argv[2], 'utf8'));

function time() {
  const start = performance.now();
  for (const record of records) verify(record);
  return performance.now() - start;
}

const first = time();
const megabytes = process.resourceUsage().maxRSS / 1000;
console.log(JSON.stringify({ first, megabytes, warm: Math.min(time(), time(), time()) }));

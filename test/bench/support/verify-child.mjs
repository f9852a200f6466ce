// Verifies the records in a folder's files with the built package, as a server would.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verify } from 'arcade-elements/logic';
import { percentile } from './report.mjs';

const read = (name) => JSON.parse(readFileSync(join(process.argv[2], name), 'utf8'));

function time(records) {
  const start = performance.now();
  for (const record of records) verify(record, record.options);
  return performance.now() - start;
}

const records = read('records.json');
const first = time(records);
const megabytes = process.resourceUsage().maxRSS / 1000;

// The whole and ten of its tenth take turns, so that each meets the same disturbances.
const tenth = read('tenth.json');
const rounds = Array.from({ length: 7 }, () => [time(records), time(tenth ? Array(10).fill(tenth) : [])]);
const median = (measure) => percentile(rounds.map(measure), 0.5);
console.log(
  JSON.stringify({
    first,
    megabytes,
    warm: median(([whole]) => whole),
    growth: median(([whole, tenths]) => (10 * whole) / tenths),
  }),
);

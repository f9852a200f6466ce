// Runs the benchmarks one after another, each in a process of its own: npm run bench [-- name… --full]
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const flags = process.argv.slice(2).filter((word) => word.startsWith('--'));
const names = process.argv.slice(2).filter((word) => !word.startsWith('--'));
const files = readdirSync('test/bench').filter((file) => /\.(ts|mjs)$/.test(file) && file !== 'run.mjs');

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const file of files.filter((each) => names.length === 0 || names.includes(each.replace(/\.\w+$/, '')))) {
  console.log(`\n== ${file}`);
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', `test/bench/${file}`, ...flags], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}

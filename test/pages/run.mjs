// Runs the tests that need Node or whole pages, two files at a time, and ends with a plain count.
import { readdirSync } from 'node:fs';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';

const files = readdirSync('test/pages', { recursive: true })
  .filter((name) => name.endsWith('.test.mjs') && name.includes(process.argv[2] ?? ''))
  .map((name) => `test/pages/${name}`);
const counts = { passed: 0, failed: 0 };

run({ files, concurrency: process.env.TEST_BROWSER ? 1 : 2 })
  .on('test:pass', ({ details }) => details.type === 'suite' || counts.passed++)
  .on('test:fail', () => counts.failed++)
  .compose(new spec())
  .pipe(process.stdout);

process.on('exit', () => {
  console.log(`Pages and package: ${counts.passed} passed, ${counts.failed} failed`);
  process.exitCode = counts.failed > 0 || counts.passed === 0 ? 1 : 0;
});

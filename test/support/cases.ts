import { readFileSync } from 'node:fs';

/** The lines of a file in test/cases, parsed. */
export function loadCases(name) {
  const lines = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

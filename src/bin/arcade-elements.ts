import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { integer } from '../logic/core/option-types.js';
import { parseOption } from '../logic/core/options.js';
import { readRuleOptions } from '../logic/core/runner.js';
import { balanceOf } from '../logic/stone-match/balance.js';
import { rules } from '../logic/stone-match/rules.js';
import { levelsIn, type LevelMarkup } from './levels-in.js';

const USAGE = `Usage: arcade-elements balance FILE [--seeds 200]

Has the bot play each <arcade-level> of a <stone-match> in an HTML file. Prints the share of games that it wins,
its median count of swaps in a win, and scores that would do for the level's stars.`;

const WIDTHS = [5, 5, 5, 13];
const line = (...cells: unknown[]) => cells.map((cell, index) => String(cell).padStart(WIDTHS[index] ?? 0)).join('  ');

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

function measure({ label, inputs, seed }: LevelMarkup, number: number, count: number): void {
  try {
    const seeds = seed === undefined ? Array.from({ length: count }, (_, index) => `balance-${index}`) : [seed];
    const { winRate, swaps, stars } = balanceOf(readRuleOptions(rules, inputs), seeds);
    console.log(line(number, `${Math.round(100 * winRate)}%`, swaps ?? '-', stars?.join(' ') ?? '-', label).trimEnd());
  } catch (error) {
    fail(`Level ${number}: ${(error as Error).message}`);
  }
}

function main(): void {
  const options = { seeds: { type: 'string', default: '200' }, help: { type: 'boolean', short: 'h' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [command, file, ...others] = positionals;
  if (values.help) return console.log(USAGE);
  if (command !== 'balance' || !file || others.length) return fail(USAGE);
  const count = parseOption('--seeds', integer(1, 100_000, 200), values.seeds) as number;
  const levels = levelsIn(readFileSync(file, 'utf8'));
  if (!levels.length) return fail(`${file}, read as UTF-8, has no <arcade-levels> with a <stone-match> and levels`);
  console.log(line('Level', 'Wins', 'Swaps', 'Stars', 'Label'));
  levels.forEach((level, index) => measure(level, index + 1, count));
}

try {
  main();
} catch (error) {
  fail((error as Error).message);
}

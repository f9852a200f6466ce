import { MAX_ACTIONS, MAX_TICKS } from '../../src/logic/core/record.js';
import { createGame } from '../../src/logic/index.js';
import { closeBrowser, reportFrames } from './support/browser.mjs';
import { report } from './support/report.mjs';
import { firstTenth, reportWorstCase } from './support/verifying.mjs';

const POINTS = [4, 5, 6, 8, 9, 10];

/** A table with every bet that can stand through a roll, under the longest script, then `step` over and over. */
function crowdedRecord(step) {
  const rolls = `2-2 2-3 3-3 4-4 4-5 5-5 ${'1-1 '.repeat(24_990)}`;
  const game = createGame('dice-craps', { rules: 'casino', seed: 'bench', bankroll: 1e9, rolls });
  const bet = (...names) => names.forEach((name) => game.act(`bet ${name} 7`));
  bet('pass', 'dont-pass');
  game.act('roll');
  for (const number of POINTS.slice(1)) {
    bet('come', 'dont-come');
    game.act('roll');
    bet(`come-odds-${number}`, `dont-come-odds-${number}`);
  }
  bet('pass-odds', 'dont-pass-odds', 'big-6', 'big-8', 'hard-4', 'hard-6', 'hard-8', 'hard-10');
  for (const number of POINTS) bet(`place-${number}`, `buy-${number}`, `lay-${number}`);
  const { record } = game;
  const rest = Array.from({ length: MAX_ACTIONS - record.actions.length }, (_, index) => [0, step(index)]);
  return { ...record, actions: [...record.actions, ...rest], ticks: MAX_TICKS };
}

await reportFrames('at the casino table', '<dice-craps autoplay seed="frames" rules="casino"></dice-craps>', 30, 2);
await closeBrowser();

const shuffleChips = (index) => (index % 2 ? 'take field' : 'bet field 1');
const hostile = {
  rolling: () => 'roll',
  'betting and taking down': shuffleChips,
  'scripted rolls, then untidy bets': (index) =>
    index < 24_990 ? 'roll' : shuffleChips(index).toUpperCase().padEnd(200),
};

for (const [name, step] of Object.entries(hostile)) {
  const record = crowdedRecord(step);
  reportWorstCase(`200,000 actions on a crowded table, ${name}`, [record], step === shuffleChips && firstTenth(record));
}

const ROUNDS = 1_000_000;
const sitting = createGame('dice-craps', { seed: 'bench', bankroll: 1e9, stake: 1, rounds: ROUNDS });
while (!sitting.result) sitting.act('roll');
const rate = sitting.result.stats.wins / ROUNDS;
// Three standard deviations of a million near-even trials.
report(
  'Pass-line wins in a million seeded rounds',
  rate.toFixed(4),
  '244/495 = 0.4929, within 0.0015',
  Math.abs(rate - 244 / 495) < 0.0015,
);

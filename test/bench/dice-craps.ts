import { execFileSync } from 'node:child_process';
import { createGame, verify } from '../../src/logic/index.js';

const MAX_ACTIONS = 200_000;
const POINTS = [4, 5, 6, 8, 9, 10];

function report(name, figure, goal, met) {
  console.log(`${met ? 'ok  ' : 'MISS'} ${name}: ${figure} (goal: ${goal})`);
  if (!met) process.exitCode = 1;
}

/** Milliseconds of processor time, at best of several tries. */
function cost(work, tries = 5) {
  const times = Array.from({ length: tries }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

/** A table with every bet that can stand through a roll, under the longest script, then `step` over and over. */
function crowdedRecord(length, step) {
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
  const rest = Array.from({ length: length - record.actions.length }, (_, index) => [0, step(index)]);
  return { ...record, actions: [...record.actions, ...rest], ticks: 1_296_000 };
}

const shuffleChips = (index) => (index % 2 ? 'take field' : 'bet field 1');
const hostile = {
  rolling: () => 'roll',
  'betting and taking down': shuffleChips,
  'scripted rolls, then untidy bets': (index) => (index < 24_990 ? 'roll' : shuffleChips(index).toUpperCase().padEnd(200)),
};

// Each record is verified once in a process of its own, as a server's first request would be, so that the peak memory is that record's.
if (process.argv[2] === '--record') {
  const record = crowdedRecord(MAX_ACTIONS, hostile[process.argv[3]]);
  const before = process.memoryUsage.rss() / 2 ** 20;
  console.log(JSON.stringify([cost(() => verify(record), 1), before, process.resourceUsage().maxRSS / 1024]));
  process.exit();
}

for (const name of Object.keys(hostile)) {
  const [time, before, peak] = JSON.parse(execFileSync(process.execPath, [...process.execArgv, process.argv[1], '--record', name], { encoding: 'utf8' }));
  const figure = `${time.toFixed(0)} ms, ${(peak - before).toFixed(0)} MB on top of the ${before.toFixed(0)} MB of Node and the record`;
  report(`verify 200,000 actions on a crowded table, ${name}`, figure, 'under 2,000 ms and 200 MB', time < 2000 && peak - before < 200);
}

const [short, long] = [MAX_ACTIONS / 10, MAX_ACTIONS].map((length) => crowdedRecord(length, shuffleChips));
const growth = cost(() => verify(long)) / cost(() => verify(short));
report('ten times the actions', `${growth.toFixed(1)} times the time`, 'at most 12', growth <= 12);

const ROUNDS = 1_000_000;
const sitting = createGame('dice-craps', { seed: 'bench', bankroll: 1e9, stake: 1, rounds: ROUNDS });
while (!sitting.result) sitting.act('roll');
const rate = sitting.result.stats.wins / ROUNDS;
// Three standard deviations of a million near-even trials.
report('pass-line wins in a million seeded rounds', rate.toFixed(4), '244/495 = 0.4929, within 0.0015', Math.abs(rate - 244 / 495) < 0.0015);

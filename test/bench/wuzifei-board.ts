/** Wuzifei's figures beside their goals. `--full` adds 100 games of hard against medium, which takes about 40 minutes. */
import { readFileSync } from 'node:fs';
import { createGame } from '../../src/logic/index.js';
import { bestMove } from '../../src/logic/wuzifei-board/index.js';
import { closeBrowser } from './support/browser.mjs';
import { percent, report } from './support/report.mjs';
import { firstTenth, reportWorstCase } from './support/verifying.mjs';
import { atLevel, newcomer, playMatch, playOut } from './wuzifei-board/match.js';
import { watchReview, watchThinking } from './wuzifei-board/page.js';

const full = process.argv.includes('--full');
const readCases = (name) =>
  readFileSync(new URL(`../cases/wuzifei-${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function verifyLongest() {
  const { record } = createGame('wuzifei-board', { seed: 'bench', position: '5/1bb1b/wb3/1w1b1/w1w1w w' });
  // A capture is the costliest move to check, and taking it back keeps the game from ending.
  const actions = Array.from({ length: 200_000 }, (_, index) => [6 * index, index % 2 ? 'undo' : 'C1 – C3 x B3']);
  const longest = { ...record, actions, ticks: 1_296_000 };
  reportWorstCase('200,000 captures and undos', [longest], firstTenth(longest));
}

function solve() {
  const isGood = ({ position, good }) => good.includes(bestMove(position, { timeMs: 100 }));
  const tally = (name, results, least) => {
    const good = results.filter(Boolean).length;
    report(`Good moves at 100 ms, ${name}`, `${good} of ${results.length}`, `at least ${least}`, good >= least);
  };
  const solved = readCases('solved').map(isGood);
  tally('wins within 21 plies', solved.slice(0, 100), 100);
  tally('solved positions', solved, 190);
  tally('hard positions', readCases('hard').map(isGood), 15);
}

function finish() {
  const engine = ({ position, history }) => bestMove(position, { timeMs: 30, history });
  const endings = readCases('solved').slice(50, full ? 150 : 70);
  const won = endings.filter(({ position }) => {
    const { stats } = playOut({ white: engine, black: engine }, { position }).result;
    return stats.winner?.[0] === position.at(-1);
  });
  report('Won endings finished against itself at 30 ms', `${won.length} of ${endings.length}`);
}

function match(name, player, opponent, games, least = 0) {
  const { wins, draws, losses } = playMatch(player, opponent, games);
  const share = (wins + draws / 2) / games;
  report(
    name,
    `${percent(share)} over ${games} games, +${wins} =${draws} -${losses}`,
    least ? `at least ${percent(least)}` : '',
    share >= least,
  );
}

verifyLongest();
solve();
finish();
match('A simulated newcomer against easy', newcomer, atLevel('easy'), 100);
match('Medium against easy', atLevel('medium'), atLevel('easy'), 100, 0.8);
if (full) match('Hard against medium', atLevel('hard'), atLevel('medium'), 100, 0.8);

const { longest, longestOnClock, tasks, reply } = await watchThinking();
const figure = `${longest.toFixed(1)} ms of processor time, ${longestOnClock.toFixed(1)} ms by the clock, of ${tasks} tasks`;
report('Longest task while hard thinks', figure, 'at most 16 ms', longest <= 16);
report('Processor time for a hard move', `${Math.round(reply)} ms`);

const long = createGame('wuzifei-board', { seed: 'review', plyLimit: 100 });
while (!long.result) long.act(atLevel('medium')(long.state, 'review'));
const review = await watchReview(long.record);
const cost = `${review.longest.toFixed(1)} ms of processor time, of ${review.total.toFixed(0)} ms in all`;
report(`Longest task in the review of ${long.result.stats.plies} plies`, cost, 'at most 16 ms', review.longest <= 16);
await closeBrowser();

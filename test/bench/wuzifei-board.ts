/** Wuzifei's figures beside their goals. `--full` plays all 100 games of hard against medium, which takes about an hour. */
import { readFileSync } from 'node:fs';
import { createGame, verify } from '../../src/logic/index.js';
import { bestMove } from '../../src/logic/wuzifei-board/index.js';
import { atLevel, newcomer, playMatch, playOut } from './wuzifei-board/match.js';
import { watchThinking } from './wuzifei-board/page.js';

const full = process.argv.includes('--full');
const report = (name, figure, goal) => console.log(`${name}: ${figure} (goal: ${goal})`);
const readCases = (name) =>
  readFileSync(new URL(`../cases/wuzifei-${name}.jsonl`, import.meta.url), 'utf8').trim().split('\n').map((line) => JSON.parse(line));

function verifyLongest() {
  const { record } = createGame('wuzifei-board', { seed: 'bench', position: '5/1bb1b/wb3/1w1b1/w1w1w w' });
  const time = (length) => {
    // A capture is the dearest move to check, and taking it back keeps the game from ending.
    const actions = Array.from({ length }, (_, index) => [6 * index, index % 2 ? 'undo' : 'C1 – C3 x B3']);
    const start = performance.now();
    verify({ ...record, actions, ticks: 1_296_000 });
    return Math.round(performance.now() - start);
  };
  time(20_000);
  const [short, long] = [time(20_000), time(200_000)];
  report('Verify 200,000 actions', `${long} ms, ${Math.round(process.memoryUsage().rss / 1e6)} MB`, 'under 2000 ms and 200 MB');
  report('Ten times the length', `${(long / short).toFixed(1)} times the time`, 'at most 12');
}

function solve() {
  const isGood = ({ position, good }) => good.includes(bestMove(position, { timeMs: 100 }));
  const count = (results) => `${results.filter(Boolean).length} of ${results.length}`;
  const solved = readCases('solved').map(isGood);
  report('Good moves at 100 ms, wins within 21 plies', count(solved.slice(0, 100)), 'all');
  report('Good moves at 100 ms, solved positions', count(solved), 'at least 190');
  report('Good moves at 100 ms, hard positions', count(readCases('hard').map(isGood)), 'at least 15, and 35 if it can');
}

function finish() {
  const engine = ({ position, history }) => bestMove(position, { timeMs: 30, history });
  const endings = readCases('solved').slice(50, full ? 150 : 70);
  const won = endings.filter(({ position }) => {
    const { stats } = playOut({ white: engine, black: engine }, { position }).result;
    return stats.winner?.[0] === position.at(-1);
  });
  report('Won endings finished against itself at 30 ms', `${won.length} of ${endings.length}`, 'nearly all');
}

function match(name, player, opponent, games, goal) {
  const { wins, draws, losses } = playMatch(player, opponent, games);
  report(name, `${((100 * (wins + draws / 2)) / games).toFixed(1)}% over ${games} games, +${wins} =${draws} -${losses}`, goal);
}

verifyLongest();
solve();
finish();
match('A simulated newcomer against easy', newcomer, atLevel('easy'), 100, 'wins its share');
match('Medium against easy', atLevel('medium'), atLevel('easy'), 100, 'at least 80%');
match('Hard against medium', atLevel('hard'), atLevel('medium'), full ? 100 : 1, 'at least 80% over 100');

const { longest, longestOnClock, tasks, reply } = await watchThinking();
report('Longest task while hard thinks', `${longest.toFixed(1)} ms of processor time, ${longestOnClock.toFixed(1)} ms by the clock, of ${tasks} tasks`, 'at most 16 ms');
report('Processor time for a hard move', `${Math.round(reply)} ms`, 'about 1000 ms');

import assert from 'node:assert/strict';
import { percentile, report } from '../../../test/bench/support/report.mjs';
import { timeOf } from './load.mjs';
import { boardgame } from './rooms/boardgame/side.mjs';
import { newGame } from './rooms/games.mjs';
import { ours } from './rooms/ours.mjs';
import { pairOf } from './rooms/pair.mjs';
import { playRound } from './rooms/play.mjs';
import { relay } from './rooms/relay/side.mjs';

const [ROOMS, CALLERS] = [1000, 32];
const WARM_UP = { rounds: 1, moves: 8 };
/** A round is as long as the time between the server's pings, so that each meets them once. */
const PACED = { rounds: 3, moves: 4, paceMs: 1000 };
const SATURATED = { rounds: 5, moves: 8 };

const SIDES = { ours, relay, boardgame };

const movesIn = (...stages) => stages.reduce((sum, { rounds, moves }) => sum + rounds * moves, 0);
const median = (rounds, measure) => percentile(rounds.map(measure), 0.5);

async function inTurn(sides, work) {
  const results = {};
  for (const name in sides) results[name] = await work(sides[name]);
  return results;
}

async function playStage(sides, { rounds, moves, paceMs }) {
  const results = [];
  while (results.length < rounds) results.push(await inTurn(sides, ({ pairs }) => playRound(pairs, moves, paceMs)));
  return results;
}

function reportRates(kind, rounds) {
  const against = (other, whose, goal, isMet) => {
    const ratio = median(rounds, (round) => round.ours.rate / round[other].rate);
    const [own, theirs] = ['ours', other].map((name) => median(rounds, (round) => round[name].rate).toFixed(0));
    const figure = `${ratio.toFixed(2)} of ${whose} rate (${own} and ${theirs} a second)`;
    report(`${kind}: moves in 1,000 rooms`, figure, goal, isMet(ratio));
  };
  against('relay', "a bare relay's", 'at least 0.5', (ratio) => ratio >= 0.5);
  against('boardgame', "boardgame.io's in-memory", 'more than 1', (ratio) => ratio > 1);
}

function reportTimes(name, rounds) {
  const of = (side) => `${median(rounds, (round) => round[side].p99).toFixed(1)} ms`;
  report(name, `${of('ours')} (the relay ${of('relay')}, boardgame.io ${of('boardgame')})`);
}

async function measure(kind, sides) {
  await playStage(sides, WARM_UP);
  const paced = await playStage(sides, PACED);
  const memories = await inTurn(sides, async ({ server, idle }) => {
    const busy = await server.memory();
    const [heap, rss] = ['heapUsed', 'rss'].map((key) => ((busy[key] - idle[key]) / ROOMS / 1000).toFixed(1));
    return `${heap} kB of heap and ${rss} kB of RSS`;
  });
  const saturated = await playStage(sides, SATURATED);
  reportRates(kind, saturated);
  reportTimes(`${kind}: a move's p99 at saturation`, saturated);
  reportTimes(`${kind}: a move's p99 at one a second in each room`, paced);
  const room = `${kind}: a room and its two sockets after ${movesIn(WARM_UP, PACED)} moves`;
  report(room, `${memories.ours} (boardgame.io ${memories.boardgame})`);
}

export async function benchRooms(kind, databases) {
  const length = movesIn(WARM_UP, PACED, SATURATED);
  const games = Array.from({ length: ROOMS }, () => newGame(length));
  const servers = [];
  try {
    const sides = await inTurn(SIDES, async ({ start, open }) => {
      const address = await databases.create();
      const server = await start(address);
      servers.push(server);
      const [idle, pairs] = [await server.memory(), []];
      await timeOf(games, CALLERS, async (game) => pairs.push(pairOf(...(await open(server)), game)));
      return { address, server, idle, pairs };
    });
    await measure(kind, sides);
    for (const { address } of [sides.ours, sides.relay]) {
      const plays = `select count(*) as count from room_entries where body like '{"type":"play"%'`;
      assert.equal(Number((await databases.query(address, plays))[0].count), ROOMS * length);
    }
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    for (const server of servers) process.stderr.write(server.log());
  }
}

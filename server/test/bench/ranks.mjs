import assert from 'node:assert/strict';
import { percentile, report } from '../../../test/bench/support/report.mjs';
import { openDatabase } from '../../dist/server/src/store/database.js';
import { tally } from '../../dist/server/src/store/tallies.js';
import { SWAPS } from '../support/play.mjs';
import { startServer } from '../support/servers.mjs';
import { send, timeOf } from './load.mjs';

const [ROUNDS, READS] = [9, 200];
const SIZES = [100_000, 1_000_000];

/** The nth player's points. Nearly all differ, which is the worst case for a rank. */
const pointsOf = (nth) => (nth * 7919) % 1_000_003;
const idOf = (nth) => '0'.repeat(36) + (10_000_000 + nth);

/** One list, on which each of `size` players has a score. */
async function fill(databases, size) {
  const address = await databases.create();
  const db = await openDatabase(address);
  await databases.query(
    address,
    `insert into scores (id, board, list, ticket, digest, rank, result, sort_key, player, name, record)
       with recursive numbers (nth) as (select cast(1 as bigint) union all select nth + 1 from numbers where nth < ${size}),
         made as (select '${'0'.repeat(36)}' || (10000000 + nth) as id, nth * 7919 % 1000003 as points from numbers)
       select id, 'big', 'big', id, '', 0, '{"measure":{"value":' || points || '}}', -points, id, 'Ada', '{}' from made;
     insert into bests (list, player, sort_key, score) select list, player, sort_key, id from scores;`,
  );
  const keys = Float64Array.from({ length: size }, (_, index) => -pointsOf(index + 1)).sort();
  for (let from = 0; from < size; from += 1000) {
    const changes = Array.from(keys.subarray(from, from + 1000), (key) => [key, 1]);
    await tally(db, 'big', changes);
  }
  await db.destroy();
  // PostgreSQL would gather these statistics by itself, but in the midst of the timing.
  if (address.startsWith('postgres:')) await databases.query(address, 'vacuum analyze');
  const server = await startServer({ rateLimit: 0, boards: { big: SWAPS } }, address);
  const read = (nth) => send(`${server.url}/boards/big/scores?with=${idOf(nth)}`);
  assert.equal(JSON.parse(await read(77)).own.rank, 1 + keys.indexOf(-pointsOf(77)));
  return { server, read, size };
}

export async function benchRanks(kind, databases) {
  const lists = [];
  for (const size of SIZES) lists.push(await fill(databases, size));
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const times = [];
    for (const { read, size } of lists) {
      const players = Array.from({ length: READS }, () => 1 + Math.floor(Math.random() * size));
      times.push((await timeOf(players, 1, read)) / READS);
    }
    rounds.push(times);
  }
  const median = (measure) => percentile(rounds.map(measure), 0.5);
  const ratio = median(([small, large]) => large / small);
  const [small, large] = [0, 1].map((index) => median((times) => times[index]).toFixed(2));
  const figure = `${ratio.toFixed(2)} times that from 100,000 (${large} and ${small} ms)`;
  report(`${kind}: the top ten and a rank from a million scores`, figure, 'at most 2', ratio <= 2);
  await Promise.all(lists.map(({ server }) => server.stop()));
}

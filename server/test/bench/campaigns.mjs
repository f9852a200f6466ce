import { percentile, report } from '../../../test/bench/support/report.mjs';
import { campaign, visitor } from '../support/campaigns.mjs';
import { startServer } from '../support/servers.mjs';
import { send, timeOf } from './load.mjs';

const [ROUNDS, CALLS] = [7, 100];
const SIZES = [10_000, 100_000];
const big = campaign({
  tries: 5,
  levels: [{ id: 'one' }],
  claimsPerNetwork: 0,
  prizes: [{ id: 'coffee', label: 'Coffee', for: 'all-levels', stock: 1e6 }],
});

/** A campaign in which each of `size` players has played today, won and claimed. */
async function fill(databases, size) {
  const address = await databases.create();
  const server = await startServer({ rateLimit: 0, boards: { big } }, address);
  const day = new Date().toISOString().slice(0, 10);
  const each = (table, columns, values) => `insert into ${table} (board, player, ${columns})
    with recursive numbers (nth) as (select cast(1 as bigint) union all select nth + 1 from numbers where nth < ${size}),
      made as (select nth, 'x' || (nth * 7919 % 1000003) as id from numbers)
    select 'big', id, ${values} from made;`;
  for (const statement of [
    each('tickets', 'id, list, day, seed, level', `id, 'big', '${day}', '', 'one'`),
    each(
      'scores',
      'id, list, ticket, digest, rank, result, sort_key, name, record, level, day',
      `id, 'big', id, '', 0, '{}', -nth, '', '{}', 'one', '${day}'`,
    ),
    each('progress', 'level, stars, points, sort_key, score', "'one', 1, nth, -nth, id"),
    each(
      'claims',
      'id, prize, label, consent, opt_in, lang, entered_at, corrections, email, address, network, code, code_key',
      `id, 'coffee', '', '', '', 'en', ${Date.now()}, 0, id, id, id, id, id`,
    ),
    each('holders', 'address, prize', "id, 'coffee'"),
    `insert into counts values ('big', 'claimed coffee', '${day}', ${size})`,
  ])
    await databases.query(address, statement);
  // PostgreSQL would gather these statistics by itself, but in the midst of the timing.
  if (address.startsWith('postgres:')) await databases.query(address, 'vacuum analyze');
  return server;
}

async function timesOn(server) {
  const winners = Array.from({ length: CALLS }, () => visitor(server, 'big'));
  await timeOf(winners, 8, (winner) => winner.play());
  const timeOfRoute = async (route) => {
    const call = ({ player }) =>
      send(
        `${server.url}/boards/big/${route}`,
        JSON.stringify({ player, email: `${player}@example.org`, consent: true }),
      );
    return (await timeOf(winners, 1, call)) / CALLS;
  };
  return { claim: await timeOfRoute('claims'), status: await timeOfRoute('status') };
}

export async function benchCampaigns(kind, databases) {
  const servers = [];
  for (const size of SIZES) servers.push(await fill(databases, size));
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push([await timesOn(servers[0]), await timesOn(servers[1])]);
  const median = (measure) => percentile(rounds.map(measure), 0.5);
  for (const name of ['status', 'claim']) {
    const ratio = median(([small, large]) => large[name] / small[name]);
    const [small, large] = [0, 1].map((index) => median((times) => times[index][name]).toFixed(2));
    report(
      `${kind}: a ${name} among 100,000 players`,
      `${ratio.toFixed(2)} times that among 10,000 (${large} and ${small} ms)`,
      'at most 2',
      ratio <= 2,
    );
  }
  await Promise.all(servers.map((server) => server.stop()));
}

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { DATABASES, run } from './support/databases.mjs';
import { CLAIM, score } from './support/play.mjs';
import { throughPgBouncer } from './support/proxies.mjs';
import { OWNER, accepted, newPlayer, refused, scratch, startServer, times } from './support/servers.mjs';

const config = { rateLimit: 0, boards: { claim: CLAIM, once: { ...CLAIM, daily: 'UTC', tries: 1 } } };

/** A certificate for localhost that signs itself. */
async function newCertificate(name) {
  const [path, keyPath] = ['crt', 'key'].map((extension) => join(scratch, `${name}.${extension}`));
  const words = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost'.split(' ');
  await run('openssl', [...words, '-out', path, '-keyout', keyPath]);
  return { path, text: readFileSync(path), key: readFileSync(keyPath) };
}

let plain, secure, ours, foreign;
before(async () => {
  [ours, foreign] = await Promise.all(['ours', 'foreign'].map(newCertificate));
  plain = await DATABASES.PostgreSQL();
  secure = await DATABASES.PostgreSQL({
    'server.crt': ours.text,
    'server.key': ours.key,
    'postgresql.auto.conf': 'ssl = on',
    'pg_hba.conf': 'hostnossl all tls_only all reject\nhostssl all no_tls all reject\nhost all all all trust',
  });
  await secure.query(await secure.create(), 'create user tls_only superuser; create user no_tls superuser');
});
after(() => Promise.all([plain?.close(), secure?.close()]));

async function start(context, address, options) {
  const server = await startServer(config, address, options);
  context.after(() => server.stop());
  return server;
}

test("processes start together and work behind PgBouncer, and leave nothing on others' connections", async (context) => {
  const address = await throughPgBouncer(context, await plain.create());
  const servers = await times(3, () => start(context, address, { at: '2030-01-01T12:00Z' }));
  const player = newPlayer();
  const deals = await times(30, (index) => servers[index % 3].post('once/games', { player }));
  assert.equal(deals.filter(({ status }) => status === 200).length, 1);
  const wins = await times(30, (index) => score(servers[index % 3], 'claim', 100 + index, { player }));
  accepted(await servers[0].post(`claim/scores/${wins[0].id}/redeem`, { player }, OWNER));
  assert.equal(accepted(await servers[1].get('claim/scores')).scores[0].id, wins[29].id);
  assert.deepEqual(await plain.query(address, 'show statement_timeout'), [{ statement_timeout: '0' }]);
  assert.deepEqual(await plain.query(address, "select pid from pg_locks where locktype = 'advisory'"), []);
});

for (const [way, through] of Object.entries({ directly: (_, address) => address, 'by PgBouncer': throughPgBouncer })) {
  test(`queries that are given up on do not go on waiting in PostgreSQL, reached ${way}`, async (context) => {
    const address = await plain.create();
    const server = await start(context, await through(context, address));
    const unlock = await plain.lock(address, 'tickets, bests');
    context.after(unlock);
    const ask = (index) =>
      index % 2 ? server.get('claim/scores') : server.post('claim/games', { player: newPlayer() });
    const [{ now }] = await plain.query(address, 'select cast(now() as text)');
    for (const answer of await times(6, ask)) refused(answer, 503, 'unavailable');
    const waiting = `select query from pg_stat_activity
      where wait_event_type = 'Lock' and query_start between '${now}' and now() - interval '5 s' and query !~ 'tallies'`;
    assert.deepEqual(await plain.query(address, waiting), []);
    await server.stop();
    assert.match(server.log(), /canceling statement due to statement timeout/);
  });
}

test('sslmode means what it does to psql', async (context) => {
  const [withTls, without] = [await secure.create(), await plain.create()];
  const as = (username) => Object.assign(new URL(withTls), { username }).href;
  const named = withTls.replace('127.0.0.1', 'localhost');
  const home = join(scratch, 'home');
  mkdirSync(join(home, '.postgresql'), { recursive: true });
  writeFileSync(join(home, '.postgresql/root.crt'), foreign.text);

  /** 'tls', 'plain' or 'refused'. */
  async function byServer(address, env) {
    const url = `${address}${address.includes('?') ? '&' : '?'}application_name=${newPlayer()}`;
    const server = await start(context, url, { env }).catch((error) => assert.match(error.message, /cannot be opened/));
    if (!server) return 'refused';
    const [{ ssl }] = await plain.query(
      address.startsWith(without) ? without : withTls,
      `select ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name = '${url.slice(-32)}'`,
    );
    await server.stop();
    return ssl ? 'tls' : 'plain';
  }

  const byPsql = (address, env) =>
    run('psql', ['-XAtc', 'select ssl from pg_stat_ssl where pid = pg_backend_pid()', address], {
      env: { ...process.env, ...env },
    }).then(
      ({ stdout }) => (stdout.trim() === 't' ? 'tls' : 'plain'),
      () => 'refused',
    );

  for (const [address, expected, settings] of [
    [withTls, 'tls'],
    [`${withTls}?sslmode=disable`, 'plain'],
    [`${withTls}?sslmode=allow`, 'plain'],
    [`${as('tls_only')}?sslmode=allow`, 'tls'],
    [`${withTls}?sslmode=prefer`, 'tls'],
    [`${as('no_tls')}?sslmode=prefer`, 'plain'],
    [`${without}?sslmode=prefer`, 'plain'],
    [`${withTls}?sslmode=require`, 'tls'],
    [`${without}?sslmode=require`, 'refused'],
    [`${without}?ssl=true`, 'refused'],
    [without, 'refused', { PGSSLMODE: 'require' }],
    [`${withTls}?sslmode=require&sslrootcert=${foreign.path}`, 'refused'],
    [`${withTls}?sslmode=require`, 'refused', { HOME: home }],
    [`${withTls}?sslmode=verify-ca`, 'refused'],
    [`${withTls}?sslmode=verify-ca`, 'tls', { PGSSLROOTCERT: ours.path }],
    [`${named}?sslmode=verify-full`, 'refused'],
    [`${withTls}?sslmode=verify-full&sslrootcert=${ours.path}`, 'refused'],
    [`${named}?sslmode=verify-full&sslrootcert=${ours.path}`, 'tls'],
    [`${withTls}?sslmode=requier`, 'refused'],
  ]) {
    const env = { HOME: scratch, ...settings };
    await context.test(`${address.replace(/:\d+\/\w+/, '')} ${Object.keys(settings ?? {})} is ${expected}`, async () =>
      assert.deepEqual([await byServer(address, env), await byPsql(address, env)], [expected, expected]),
    );
  }
});

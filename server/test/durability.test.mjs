import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { test } from 'node:test';
import { CLAIM, SWAPS, claim, entry, score } from './support/play.mjs';
import { OWNER, accepted, newPlayer, refused, times, until } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const boards = { claim: CLAIM, daily: { ...CLAIM, daily: 'UTC', tries: 3 } };

/** A way to PostgreSQL whose connections can go silent without closing, as over a broken network. */
async function relayTo(address) {
  const target = new URL(address);
  const pairs = [];
  const relay = createServer((near) => {
    const far = connect(target.port, target.hostname);
    for (const socket of [near, far]) socket.on('error', () => {}).unref();
    near.pipe(far).pipe(near);
    pairs.push([near, far]);
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    address: Object.assign(new URL(address), { port: relay.address().port }).href,
    silence: () => pairs.flat().forEach((socket) => socket.unpipe()),
  };
}

onEachDatabase({ boards }, (site) => {
  const count = async (address, table) =>
    Number((await site.databases.query(address, `select count(*) as count from ${table}`))[0].count);

  test('every acknowledged score survives kill -9 in the midst of posts', async () => {
    const address = await site.databases.create();
    const server = await site.start(address);
    const posts = await times(200, (points) => entry(server, 'claim', points));
    const acknowledged = new Map();
    const waiting = [...posts];
    await times(10, async () => {
      for (let post; (post = waiting.pop());) {
        const answer = await server.post('claim/scores', post).catch(() => null);
        if (!answer) return;
        acknowledged.set(post, accepted(answer));
        if (acknowledged.size === 60) await server.stop('SIGKILL');
      }
    });
    assert.ok(acknowledged.size >= 60 && acknowledged.size < 200);

    const again = await site.start(address);
    for (const [post, { id }] of acknowledged)
      assert.deepEqual(accepted(await again.get(`claim/scores/${id}`)).record, post.record);
    for (const post of posts) {
      const answer = accepted(await again.post('claim/scores', post));
      if (acknowledged.has(post)) assert.deepEqual(answer, acknowledged.get(post));
    }
    assert.equal(await count(address, 'scores'), 200);
  });

  test('two processes that start together share tickets, tries and the daily seed', async () => {
    const address = await site.databases.create();
    const servers = await times(2, () => site.start(address, {}, { at: '2030-01-01T12:00Z' }));
    const fifty = (path, bodyOf) => times(50, (index) => servers[index % 2].post(path, bodyOf(index)));

    const post = await entry(servers[0], 'claim', 5);
    const answers = (await fifty('claim/scores', () => post)).map(accepted);
    assert.deepEqual(answers, Array(50).fill(answers[0]));
    assert.equal(await count(address, 'scores'), 1);

    const dealt = await servers[1].deal('claim');
    const rivals = await fifty('claim/scores', (points) => ({ ...dealt, name: 'Ada', record: claim(dealt, points) }));
    const losers = rivals.filter(({ status }) => status !== 200);
    assert.equal(losers.length, 49);
    for (const loser of losers) refused(loser, 409, 'ticket-used');
    assert.equal(await count(address, 'scores'), 2);

    const player = newPlayer();
    const granted = (await fifty('daily/games', () => ({ player }))).filter(({ status }) => status === 200);
    assert.equal(granted.length, 3);
    assert.equal(new Set(granted.map(({ body }) => body.seed)).size, 1);
  });

  test('a repeat gets the same answer a year later, when its ticket is forgotten and others lead', async () => {
    const address = await site.databases.create();
    const server = await site.start(address, {}, { at: '2030-01-01T12:00Z' });
    const [post, unsent] = [await entry(server, 'claim', 5), await entry(server, 'claim', 6)];
    const first = accepted(await server.post('claim/scores', post));
    await score(server, 'claim', 50);
    assert.equal(await server.stop('SIGTERM'), 0);

    const later = await site.start(address, {}, { at: '2031-01-01T12:00Z' });
    assert.equal(await count(address, 'tickets'), 0);
    const reordered = Object.fromEntries(Object.entries(post.record).reverse());
    assert.deepEqual(accepted(await later.post('claim/scores', { ...post, record: reordered })), first);
    refused(await later.post('claim/scores', { ...post, record: unsent.record }), 409, 'ticket-used');
    refused(await later.post('daily/scores', post), 400, 'bad-ticket');
    refused(await later.post('claim/scores', unsent), 410, 'too-late', /expired/);
  });

  test('a database that is away gives 503, and is used again when it is back', async () => {
    const { server } = site;
    const post = await entry(server, 'claim', 5);
    const bringBack = await site.databases.takeAway(site.address);
    try {
      refused(await server.post('claim/games', { player: newPlayer() }), 503, 'unavailable');
      refused(await server.post('claim/scores', post), 503, 'unavailable');
      await until(async () => (await server.get('../health')).status === 503);
      // A locked SQLite file can still be read.
      if (site.kind === 'PostgreSQL') {
        refused(await server.get('claim/scores'), 503, 'unavailable');
        refused(await server.get('claim/scores.csv', OWNER), 503, 'unavailable');
      }
    } finally {
      await bringBack();
    }
    const { id } = accepted(await server.post('claim/scores', post));
    assert.equal(accepted(await server.get('claim/scores')).scores[0].id, id);
    assert.match(server.log(), /The database failed/);
    assert.deepEqual(accepted(await server.get('../health')), { status: 'ok' });
  });

  if (site.kind === 'PostgreSQL') {
    test('a connection that goes silent gives 503, and is not used again', async () => {
      const relay = await relayTo(await site.databases.create());
      const server = await site.start(relay.address);
      const post = await entry(server, 'claim', 5);
      relay.silence();
      refused(await server.post('claim/scores', post), 503, 'unavailable');
      assert.equal(accepted(await server.post('claim/scores', post)).rank, 1);
    });
  }

  test("a board's rules may change only until it has a score", async () => {
    const address = await site.databases.create();
    const startWith = (board) => site.start(address, { boards: { one: board } });
    await startWith(SWAPS);
    await score(await startWith(CLAIM), 'one', 5);
    await assert.rejects(startWith(SWAPS), /boards\.one: its stored scores are of claim-game.*new name/);
    await assert.rejects(startWith({ ...CLAIM, options: { lowest: true } }), /stored scores.*"lowest":false/);
    const same = await startWith({ ...CLAIM, options: { lowest: false }, tries: 5 });
    assert.equal(accepted(await same.get('one/scores')).scores.length, 1);
  });

  test("a newer release's database is refused", async () => {
    const address = await site.databases.create();
    await (await site.start(address)).stop();
    await site.databases.query(
      address,
      "insert into arcade_scores_migration values ('999-future', '2999-01-01T00:00:00Z')",
    );
    await assert.rejects(site.start(address), /written by a newer arcade-scores/);
  });
});

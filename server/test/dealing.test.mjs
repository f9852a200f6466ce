import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLAIM, claim, entry } from './support/play.mjs';
import { accepted, assertNear, newPlayer, refused, times } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const [HOUR, DAY] = [3600, 86_400];
const boards = {
  free: { ...CLAIM, allowance: 600 },
  daily: { ...CLAIM, daily: 'UTC', tries: 2 },
  madrid: { ...CLAIM, daily: 'Europe/Madrid' },
};

onEachDatabase({ boards }, (site) => {
  const ask = (server, board, player, key) => server.post(`${board}/games`, { player }, { 'idempotency-key': key });

  test('a repeated request gets its ticket again and costs no try, on any process, even after midnight', async () => {
    const options = { at: '2030-01-01T23:00Z' };
    const server = await site.startApart({}, options);
    const servers = [server, await site.start(server.address, {}, options)];
    const player = newPlayer();
    const firsts = {};
    for (const board of ['free', 'daily']) {
      const answers = (await times(20, (index) => ask(servers[index % 2], board, player, 'one'))).map(accepted);
      assert.deepEqual(answers, Array(20).fill((firsts[board] = answers[0])));
      assert.notEqual(accepted(await ask(server, board, newPlayer(), 'one')).ticket, answers[0].ticket);
    }
    assert.notEqual(accepted(await ask(server, 'daily', player, 'two')).ticket, firsts.daily.ticket);
    refused(await ask(server, 'daily', player, 'three'), 403, 'no-tries');
    refused(await server.post('daily/games', { player }), 403, 'no-tries');
    assert.deepEqual(accepted(await ask(server, 'daily', player, 'one')), firsts.daily);

    await server.skip(2 * HOUR);
    assert.deepEqual(accepted(await ask(server, 'daily', player, 'one')), firsts.daily);
    for (const key of ['three', 'four']) accepted(await ask(server, 'daily', player, key));
  });

  test('a key is 1 to 200 printable ASCII characters', async () => {
    for (const key of ['', 'x'.repeat(201), 'é', 'a\tb'])
      refused(await ask(site.server, 'free', newPlayer(), key), 400, 'bad-request', /Idempotency-Key/);
    accepted(await ask(site.server, 'free', newPlayer(), '"a b"'.padEnd(200, '~')));
  });

  test("the set-up tells today's seed from any other, and neither draws nor gives one", async () => {
    const server = await site.startApart({}, { at: '2030-01-01T23:00Z' });
    const setup = async (board, seed) => accepted(await server.get(`${board}/setup${seed ? `?seed=${seed}` : ''}`));
    const { dayEndsIn, ...before } = await setup('daily', 'guess');
    assertNear(dayEndsIn, HOUR);
    assert.deepEqual(await site.databases.query(server.address, 'select * from seeds'), []);

    const { game, options, seed } = await server.deal('daily');
    assert.deepEqual(before, { game, options, day: '2030-01-01', seed: null });
    assert.equal((await setup('daily', seed)).seed, seed);
    for (const other of [undefined, 'guess', '%00']) assert.equal((await setup('daily', other)).seed, null);
    const free = await setup('free', (await server.deal('free')).seed);
    assert.deepEqual(free, { game, options, day: null, dayEndsIn: null, seed: null });
    await server.skip(HOUR);
    assert.equal((await setup('daily', seed)).seed, null);
  });

  test('the set-up tells a player who names themselves of their tries', async () => {
    const server = await site.startApart({}, { at: '2030-01-01T23:00Z' });
    const player = newPlayer();
    const setup = async (board, who = player) =>
      accepted(await server.get(`${board}/setup`, { authorization: `Bearer ${who}` }));
    await server.deal('daily', player);
    assertNear((await setup('daily')).newTriesIn, HOUR);
    const answers = [
      await setup('daily'),
      await setup('daily', newPlayer()),
      await setup('daily', 'no.such.token'),
      await setup('free'),
    ];
    assert.deepEqual(
      answers.map(({ triesLeft }) => triesLeft),
      [1, 2, undefined, undefined],
    );
    await server.skip(HOUR);
    assert.equal((await setup('daily')).triesLeft, 2);
  });

  test('a day on which the clocks go back ends an hour later', async () => {
    const server = await site.startApart({}, { at: '2030-10-27T00:00+02:00' });
    assertNear(accepted(await server.get('madrid/setup')).dayEndsIn, 25 * HOUR);
  });

  test('a ticket tells its day, its age and whether it is used, and a used one does so for ever', async () => {
    const server = await site.startApart({}, { at: '2030-01-01T23:50Z' });
    const [used, unused, free] = [await server.deal('daily'), await server.deal('daily'), await server.deal('free')];
    const look = (board, { ticket }, at = server) => at.get(`${board}/games/${ticket}`);
    accepted(await server.post('daily/scores', { ...used, name: 'Ada', record: claim(used, 1) }));
    await server.skip(HOUR);
    const { age, ...rest } = accepted(await look('daily', unused));
    assertNear(age, HOUR);
    assert.deepEqual(rest, { used: false, day: '2030-01-01', allowance: 3600 });
    assert.deepEqual({ ...accepted(await look('free', free)), age }, { used: false, day: null, allowance: 600, age });
    for (const stranger of [used, unused, { ticket: free.ticket.slice(0, 12).padEnd(44, '0') }, { ticket: '%00' }])
      refused(await look('free', stranger), 400, 'bad-ticket');

    await server.skip(2 * DAY);
    refused(await look('daily', unused), 410, 'too-late');
    await server.stop();
    const later = await site.start(server.address, {}, { at: '2030-01-04T01:00Z' });
    assert.deepEqual(await site.databases.query(server.address, 'select * from tickets'), []);
    refused(await look('daily', unused, later), 410, 'too-late');
    const { used: isUsed, day } = accepted(await look('daily', used, later));
    assert.deepEqual([isUsed, day], [true, '2030-01-01']);
  });

  test('a change of daily is refused while a board has scores or live tickets', async () => {
    const address = await site.databases.create();
    const startWith = (daily, at = '2030-01-01T12:00Z') =>
      site.start(address, { boards: { one: { ...CLAIM, daily } } }, { at });
    await (await startWith('UTC')).stop();
    const plain = await startWith(false);
    await plain.deal('one');
    await assert.rejects(startWith('UTC'), /boards\.one\.daily: .*without "daily".*Restore that, or .* new name/);
    await plain.skip(8 * HOUR);
    await plain.stop('SIGTERM');

    const daily = await startWith('Asia/Kolkata', '2030-01-01T20:00Z');
    accepted(await daily.post('one/scores', await entry(daily, 'one', 5)));
    await daily.stop();
    for (const other of [false, 'UTC', 'Asia/Colombo'])
      await assert.rejects(startWith(other, '2031-01-01'), /boards\.one\.daily: .*"daily": "Asia\/Kolkata"\. Restore/);
    await startWith('asia/calcutta', '2031-01-01');
  });
});

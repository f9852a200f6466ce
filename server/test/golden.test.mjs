// The files in golden/ are never edited: every later release must open those databases and give those answers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { verify } from '../dist/src/logic/index.js';
import { play } from './support/play.mjs';
import { OWNER, accepted, assertNear, pathOf, refused, sign } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const read = (name) => readFileSync(pathOf(`../golden/${name}`), 'utf8');
const { at, boards, posts, lists, redeemed, deleted, open, playerWithNoTries } = JSON.parse(read('001-scores.json'));

onEachDatabase({ boards }, (site) => {
  test("the first release's database keeps its lists, records, prizes, tickets and tries", async () => {
    const address = await site.databases.create();
    await site.databases.query(address, read('001-scores.sql'));
    const server = await site.start(address, {}, { at });

    for (const path in lists) assert.deepEqual(accepted(await server.get(path)), lists[path]);
    for (const { board, ticket, name, answer } of posts) {
      const { record } = accepted(await server.get(`${board}/scores/${answer.id}`, OWNER));
      assert.deepEqual(verify(record, boards[board].options).measure, answer.result.measure);
      assert.deepEqual(accepted(await server.post(`${board}/scores`, { ticket, name, record })), answer);
    }
    refused(await server.post(`sprint/scores/${redeemed}/redeem`, {}, OWNER), 409, 'redeemed');
    refused(await server.get(`swaps/scores/${deleted}`), 404, 'not-found');
    refused(await server.post('sprint/games', { player: playerWithNoTries }), 403, 'no-tries');
    assert.equal((await server.deal('sprint')).seed, open.seed);
    const post = { ticket: open.ticket, name: 'Bea', record: play(open, 33).record };
    assert.equal(accepted(await server.post('sprint/scores', post)).rank, 2);
  });

  test('a database with digests, keys and outages keeps its players, repeats, prizes and ages', async () => {
    const sample = JSON.parse(read('003-keys-and-uptime.json'));
    const { lists, csv, browser, open, prize, secondWin, erasedAccount } = sample;
    const address = await site.databases.create();
    await site.databases.query(address, read('003-keys-and-uptime.sql'));
    const startWith = (changes) =>
      site.start(address, { boards: { sprint: { ...sample.boards.sprint, ...changes } } }, { at: sample.at });
    await assert.rejects(startWith({ daily: 'Europe/Paris' }), /"daily": "Europe\/Madrid"/);
    const server = await startWith();

    for (const path in lists) assert.deepEqual(accepted(await server.get(path)), lists[path]);
    assert.equal((await server.get('sprint/scores.csv', OWNER)).text, csv);
    const redeem = (id, headers) =>
      server.post(`sprint/scores/${id}/redeem`, { player: browser }, { ...OWNER, ...headers });
    assert.deepEqual(accepted(await redeem(prize.answer.id, { 'idempotency-key': prize.key })), prize.answer);
    refused(await redeem(secondWin), 409, 'redeemed', /prizesPerDay/);
    refused(await server.post('sprint/games', { player: sign({ sub: erasedAccount }) }), 403, 'no-tries');

    const player = sign({ sub: open.account });
    const dealt = accepted(await server.post('sprint/games', { player }, { 'idempotency-key': open.key }));
    assert.deepEqual([dealt.ticket, dealt.seed], [open.ticket, open.seed]);
    assertNear(accepted(await server.get(`sprint/games/${open.ticket}`)).age, open.age);
    const { id } = accepted(
      await server.post('sprint/scores', { ...dealt, name: 'Bea', record: play(dealt, 33).record }),
    );
    assert.equal(accepted(await server.post(`sprint/scores/${id}/redeem`, {}, OWNER)).account, open.account);
  });
});

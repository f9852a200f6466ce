// The files in golden/ are never edited: every later release must open those databases and give those answers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Webhook } from 'standardwebhooks';
import { verify } from '../dist/src/logic/index.js';
import { CODE, addShop, campaign, visitor, webhookReceiver } from './support/campaigns.mjs';
import { play } from './support/play.mjs';
import { enter, playInTurn } from './support/rooms.mjs';
import { OWNER, accepted, assertNear, pathOf, refused, sign, until } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const read = (name) => readFileSync(pathOf(`../golden/${name}`), 'utf8');
const { at, boards, posts, lists, redeemed, deleted, open, playerWithNoTries } = JSON.parse(read('001-scores.json'));

/** A webhook's body, with a word in place of each time, id and code. */
const withoutChance = (body) =>
  JSON.parse(
    JSON.stringify(body)
      .replace(/\d{4}-\d\d-\d\dT[\d:.]{12}Z/g, 'time')
      .replace(/[\da-f]{44}/, 'id')
      .replace(CODE, 'code'),
  );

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

  test('a database with a campaign keeps its progress, codes, people, shops and unsent webhooks', async (context) => {
    const { at, boards, winner, prizes, shopToken, receipt, third, open, total, secret, csv } = JSON.parse(
      read('004-campaigns.json'),
    );
    const [address, receiver] = [await site.databases.create(), await webhookReceiver(context)];
    await site.databases.query(address, read('004-campaigns.sql'));
    const server = await site.start(
      address,
      { boards: { spring: { ...boards.spring, webhook: receiver.url } } },
      { at },
    );
    const [ada, cy] = [visitor(server, 'spring', winner), visitor(server, 'spring', third)];

    assert.deepEqual(await ada.states(), ['redeemed', 'claimed', 'entered']);
    assert.deepEqual(accepted(await ada.claim('ada.king@gmail.com')).prizes, prizes);
    assert.deepEqual(accepted(await server.get('spring/report', OWNER)).total, total);
    assert.equal((await server.get('spring/claims.csv', OWNER)).text, csv);
    const headers = { authorization: `Bearer ${shopToken}`, 'idempotency-key': 'till-1' };
    assert.deepEqual(accepted(await server.post(`spring/codes/${receipt.code}/redeem`, undefined, headers)), receipt);
    await until(() => receiver.taken().length === 3);
    const { body, headers: signed } = receiver.calls[0];
    const sentAt = new Date(1000 * signed['webhook-timestamp']);
    assert.equal(signed['webhook-signature'], new Webhook(secret).sign(signed['webhook-id'], sentAt, body));

    refused(await cy.post('name', { name: 'rude' }), 400, 'bad-name');
    refused(await cy.claim('adaking+1@gmail.com'), 409, 'already-claimed');
    accepted(await server.post('spring/scores', { ticket: open.ticket, record: play(open).record }));
    assert.deepEqual(
      accepted(await cy.claim('bea@example.org')).prizes.map(({ code }) => code),
      ['Cake-02'],
    );
  });

  test('each kind of webhook still has every field, with the same meaning', async (context) => {
    const receiver = await webhookReceiver(context);
    const server = await site.startApart({ boards: { spring: campaign({ webhook: receiver.url }) } });
    const [ada, { headers }] = [visitor(server, 'spring'), await addShop(server, 'High Street')];
    const code = await ada.win('ada@example.com');
    // A correction also changes the address in what has yet to be sent.
    await until(() => receiver.taken().length);
    accepted(await ada.claim('ada@example.org'));
    for (const verb of ['redeem', 'undo'])
      accepted(await server.post(`spring/codes/${code}/${verb}`, undefined, headers));
    const { key } = accepted(await server.post('spring/rehearsal', {}, OWNER));
    await visitor(server, `spring~${key}`).win('boss@example.org');

    const samples = JSON.parse(read('webhooks.json')).map(withoutChance);
    await until(() => receiver.taken().length === samples.length);
    const bodies = receiver.taken().map(withoutChance);
    for (const sample of samples) {
      const body = bodies.find(({ type }) => type === sample.type);
      assert.deepEqual(body, { ...body, ...sample, data: { ...body?.data, ...sample.data } });
    }
  });

  test('a database with rooms keeps their seats, moves, clocks, scores and garbage', async () => {
    const { at, tables, duel, battle } = JSON.parse(read('005-rooms.json'));
    const address = await site.databases.create();
    await site.databases.query(address, read('005-rooms.sql'));
    const server = await site.start(address, { tables }, { at });

    const pages = [];
    for (const player of duel.players) pages.push(await enter(server, 'duel', duel.id, { player }));
    const [{ room, round }] = pages;
    assert.deepEqual([room.seats.map(({ name, wins }) => [name, wins]), round.entrants], [duel.seats, duel.entrants]);
    await playInTurn(pages, ['d5-d4']);
    assert.deepEqual(pages[1].actions(), [...duel.actions, 'd5-d4']);
    const watcher = await enter(server, 'battle', battle.id);
    assert.deepEqual([watcher.runs, watcher.round.end], [battle.runs, battle.end]);
  });
});

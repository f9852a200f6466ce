import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLAIM, entry, score } from './support/play.mjs';
import { OWNER, SECRET, TOKEN, accepted, newPlayer, refused, sign } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const HOUR = 3600;
const boards = { free: CLAIM, daily: { ...CLAIM, daily: 'UTC' }, members: { ...CLAIM, signed: true } };

onEachDatabase({ boards }, (site) => {
  async function canRead(server, id, bearer) {
    const row = accepted(await server.get(`daily/scores/${id}`, bearer && { authorization: `Bearer ${bearer}` }));
    assert.equal(row.id, id);
    return 'record' in row;
  }

  test("today's record goes only to its maker and the owner", async () => {
    const server = await site.startApart({}, { at: '2030-01-01T12:00Z' });
    for (const player of [newPlayer(), sign({ sub: 'ann' })]) {
      const { id } = await score(server, 'daily', 5, { player });
      for (const stranger of [undefined, newPlayer(), sign({ sub: 'bob' }), sign({ sub: 'ann', exp: 1 }), `${TOKEN}x`])
        assert.equal(await canRead(server, id, stranger), false);
      for (const bearer of [player, TOKEN]) assert.equal(await canRead(server, id, bearer), true);
    }
  });

  test("yesterday's records open once no ticket is left on which to post a copy", async () => {
    const server = await site.startApart({}, { at: '2030-01-01T23:50Z' });
    const { id } = await score(server, 'daily', 5);
    const late = await entry(server, 'daily', 1);
    await server.skip(600);
    await server.deal('daily');
    assert.equal(await canRead(server, id), false);
    const next = await score(server, 'daily', 5);
    accepted(await server.post('daily/scores', late));
    assert.equal(await canRead(server, id), true);

    await server.skip(23 * HOUR);
    await server.deal('daily');
    await server.skip(6.9 * HOUR);
    assert.equal(await canRead(server, next.id), false);
    await server.skip(0.2 * HOUR);
    assert.equal(await canRead(server, next.id), true);
  });

  test("a new name goes on all of a player's scores, on every board, and on nobody else's", async () => {
    const { server } = site;
    const player = sign({ sub: 'renamed' });
    const made = [];
    for (const board of ['free', 'free', 'members']) made.push([board, await score(server, board, 9, { player })]);
    made.push(['free', await score(server, 'free', 1)]);
    const gone = await score(server, 'free', 100, { player });
    accepted(await server.post(`free/scores/${gone.id}/redeem`, {}, OWNER));
    await server.call('DELETE', `free/scores/${gone.id}`, undefined, OWNER);

    for (const who of [player, player, newPlayer()])
      assert.deepEqual(accepted(await server.post('daily/name', { player: who, name: ' Zoe\u0308 ' })), {
        name: 'Zoë',
      });
    const nameOf = async ([board, { id }]) => accepted(await server.get(`${board}/scores/${id}`)).name;
    assert.deepEqual(await Promise.all(made.map(nameOf)), ['Zoë', 'Zoë', 'Zoë', 'Ada']);
    assert.equal(accepted(await server.get('members/scores')).scores[0].name, 'Zoë');
    assert.match((await server.get('free/scores.csv', OWNER)).text, new RegExp(`^"",${gone.id}`, 'm'));
    refused(await server.post('free/name', { player, name: 'A\u200bda' }), 400, 'bad-name');
    refused(await server.post('free/name', { name: 'Ada' }), 400, 'bad-player');
    refused(await server.post('members/name', { player: newPlayer(), name: 'Ada' }), 400, 'bad-player');
  });

  const dealTo = (claims, server = site.server, secret = SECRET) =>
    server.post('members/games', { player: sign({ sub: 'ann', ...claims }, secret) });

  test('a token that is meant for another service is refused', async () => {
    for (const aud of ['billing', ['billing'], [], null])
      refused(await dealTo({ aud }), 400, 'bad-player', /"aud" must be "arcade-scores"/);
    for (const aud of [undefined, 'arcade-scores', ['billing', 'arcade-scores']]) accepted(await dealTo({ aud }));
  });

  test("a token may start a little ahead of the server's clock, and ends on time", async () => {
    const now = Math.floor(Date.now() / 1000);
    accepted(await dealTo({ nbf: now + 30, iat: now + 30 }));
    refused(await dealTo({ nbf: now + 600 }), 400, 'bad-player', /not valid yet/);
    refused(await dealTo({ exp: now - 1 }), 400, 'bad-player', /expired/);
    refused(await dealTo({ exp: 'never' }), 400, 'bad-player', /"exp"/);
  });

  test('a secret may hold any words', async () => {
    const secret = 'MY-PRIVATE-AND-PUBLIC-SECRET';
    const server = await site.start(site.address, {}, { env: { ARCADE_SCORES_PLAYER_SECRET: secret } });
    accepted(await dealTo({}, server, secret));
  });
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dump } from './support/databases.mjs';
import { CLAIM, entry, score } from './support/play.mjs';
import { OWNER, accepted, newPlayer, refused, sign, times } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const boards = { free: CLAIM, other: CLAIM, tokyo: { ...CLAIM, daily: 'Asia/Tokyo' }, two: { ...CLAIM, tries: 2 } };

const redeem = (server, board, { id }, body, key) =>
  server.post(`${board}/scores/${id}/redeem`, body, { ...OWNER, ...(key && { 'idempotency-key': key }) });
const remove = async (server, board, { id }) =>
  assert.equal((await server.call('DELETE', `${board}/scores/${id}`, undefined, OWNER)).status, 204);

onEachDatabase({ boards }, (site) => {
  async function prizesOf(servers, board, player) {
    const wins = await times(6, () => score(servers[0], board, 100, { player }));
    const answers = await times(6, (at) => redeem(servers[at % servers.length], board, wins[at], { player }));
    const denied = answers.filter(({ status }) => status !== 200);
    for (const answer of denied) refused(answer, 409, 'redeemed', /already had the prizes for .*prizesPerDay/);
    return answers.length - denied.length;
  }

  test('a player gets one prize a board and day, even from two processes at a time', async () => {
    const options = { at: '2030-01-01T14:30Z' };
    const server = await site.startApart({}, options);
    const servers = [server, await site.start(server.address, {}, options)];
    const player = newPlayer();
    for (const board of ['free', 'other', 'tokyo']) assert.equal(await prizesOf(servers, board, player), 1);
    assert.equal(await prizesOf(servers, 'free', newPlayer()), 1);

    const begun = await entry(server, 'tokyo', 100, { player });
    await server.skip(2400);
    const yesterdays = accepted(await server.post('tokyo/scores', begun));
    refused(await redeem(server, 'tokyo', yesterdays, { player }), 409, 'redeemed', /2030-01-01/);
    assert.deepEqual([await prizesOf([server], 'tokyo', player), await prizesOf([server], 'free', player)], [1, 0]);
    await server.skip(9 * 3600);
    assert.deepEqual([await prizesOf([server], 'tokyo', player), await prizesOf([server], 'free', player)], [0, 1]);
  });

  test('the owner may give more prizes, or any number', async () => {
    const more = { two: { ...CLAIM, prizesPerDay: 2 }, any: { ...CLAIM, prizesPerDay: 0 } };
    const server = await site.startApart({ boards: more }, { at: '2030-01-01T12:00Z' });
    assert.equal(await prizesOf([server], 'two', newPlayer()), 2);
    assert.equal(await prizesOf([server], 'any', newPlayer()), 6);
  });

  test('a redeem must name a winner who is not signed, and takes no other field', async () => {
    const { server } = site;
    const player = newPlayer();
    const win = await score(server, 'free', 100, { player });
    for (const body of [undefined, {}]) refused(await redeem(server, 'free', win, body), 400, 'bad-player', /needed/);
    const signed = await score(server, 'free', 100, { player: sign({ sub: 'ann' }) });
    for (const each of [win, signed])
      refused(await redeem(server, 'free', each, { palyer: player }), 400, 'bad-request', /"palyer"/);
    accepted(await redeem(server, 'free', win, { player }));
    assert.equal(accepted(await redeem(server, 'free', signed)).account, 'ann');
  });

  test('a redeem that is repeated with its key gets the first answer', async () => {
    const { server } = site;
    const player = newPlayer();
    const win = await score(server, 'free', 100, { player });
    const answers = (await times(10, () => redeem(server, 'free', win, { player }, 'till-1'))).map(accepted);
    accepted(await server.post('free/name', { player, name: 'Bea' }));
    answers.push(accepted(await redeem(server, 'free', win, { player }, 'till-1')));
    assert.deepEqual(
      answers,
      Array(11).fill({ id: win.id, name: 'Ada', day: null, account: null, result: win.result }),
    );
    for (const key of ['till-2', undefined])
      refused(await redeem(server, 'free', win, { player }, key), 409, 'redeemed');
    refused(await redeem(server, 'free', win, { player: newPlayer() }, 'till-1'), 403, 'wrong-player');
  });

  test('deleting a score erases the person, and gives back neither a try nor a prize', async () => {
    const server = await site.startApart({}, { at: '2030-01-01T12:00Z' });
    const browser = newPlayer();
    for (const [player, trace] of [
      [sign({ sub: 'ann@example.org' }), 'ann@example.org'],
      [browser, browser],
    ]) {
      const win = await score(server, 'two', 100, { player, name: 'Ann Other' });
      const unused = await entry(server, 'two', 100, { player });
      accepted(await redeem(server, 'two', win, { player }, `for-${trace}`));
      await remove(server, 'two', win);
      assert.doesNotMatch(await dump(site.databases, server.address), new RegExp(`${trace}|Ann Other`));

      refused(await server.post('two/games', { player }), 403, 'no-tries');
      const second = accepted(await server.post('two/scores', unused));
      refused(await redeem(server, 'two', second, { player }), 409, 'redeemed', /prizesPerDay/);
    }
  });

  test("deleting one of a player's scores leaves the others and a game in play their account", async () => {
    const server = await site.startApart();
    const who = { player: sign({ sub: 'bob' }) };
    const [first, inPlay] = [await score(server, 'free', 1, who), await entry(server, 'free', 3, who)];
    await score(server, 'free', 2, who);
    await remove(server, 'free', first);
    assert.equal(
      (await site.databases.query(server.address, "select id from tickets where account = 'bob'")).length,
      2,
    );
    accepted(await server.post('free/scores', inPlay));
    assert.equal((await server.get('free/scores.csv', OWNER)).text.match(/,"bob"\r\n/g).length, 2);
  });

  test('a prize that was given stays in the export when its score is deleted', async () => {
    const server = await site.startApart({}, { at: '2030-01-01T12:00Z' });
    const [given, kept] = await times(2, (sub) => score(server, 'tokyo', 100, { player: sign({ sub }) }));
    accepted(await redeem(server, 'tokyo', given));
    for (const each of [given, kept]) await remove(server, 'tokyo', each);
    const lines = (await server.get('tokyo/scores.csv', OWNER)).text
      .replace(/2030-01-01T[\d:.]+Z/g, 'TIME')
      .split('\r\n');
    assert.deepEqual(lines.slice(1), [`"",${given.id},2030-01-01,TIME,"score",100,win,TIME,`, '']);
    refused(await server.call('DELETE', `tokyo/scores/${given.id}`, undefined, OWNER), 404, 'not-found');
  });
});

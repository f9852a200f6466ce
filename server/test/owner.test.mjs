import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLAIM, entry, score } from './support/play.mjs';
import { OWNER, SECRET, TOKEN, accepted, newPlayer, refused, sign } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const boards = { prize: CLAIM, members: { ...CLAIM, signed: true, tries: 2 }, sheet: CLAIM, long: CLAIM };

onEachDatabase({ boards }, (site) => {
  const redeem = (board, id, body, server = site.server) => server.post(`${board}/scores/${id}/redeem`, body, OWNER);

  test("the owner's routes need the token, and are shut when there is none", async () => {
    const player = newPlayer();
    const { id } = await score(site.server, 'prize', 100, { player });
    const tokenless = await site.start(site.address, {}, { env: { ARCADE_SCORES_TOKEN: '' } });
    for (const [method, path] of [
      ['POST', `prize/scores/${id}/redeem`],
      ['DELETE', `prize/scores/${id}`],
      ['GET', 'prize/scores.csv'],
    ]) {
      for (const authorization of ['', 'Bearer ', 'Bearer undefined', `Bearer ${TOKEN}x`, TOKEN]) {
        refused(await site.server.call(method, path, undefined, { authorization }), 401, 'bad-token');
        refused(await tokenless.call(method, path, undefined, { authorization }), 401, 'bad-token', /SCORES_TOKEN/);
      }
    }
    accepted(await redeem('prize', id, { player }));
  });

  test('a win is redeemed once, even from two processes at a time, and a loss never', async () => {
    const servers = [site.server, await site.start()];
    const player = newPlayer();
    const { id, result } = await score(site.server, 'prize', 120, { player });
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, at) => redeem('prize', id, { player }, servers[at % 2])),
    );
    const [first, ...rest] = answers.sort((one, other) => one.status - other.status);
    assert.deepEqual(accepted(first), { id, name: 'Ada', day: null, account: null, result });
    for (const answer of rest) refused(answer, 409, 'redeemed');
    refused(await redeem('prize', (await score(site.server, 'prize', 99)).id), 409, 'not-a-win');
    refused(await redeem('sheet', id), 404, 'not-found');
  });

  test("a claim in another player's name does not use up the prize", async () => {
    const player = newPlayer();
    const { id } = await score(site.server, 'prize', 100, { player });
    refused(await redeem('prize', id, { player: newPlayer() }), 403, 'wrong-player');
    refused(await redeem('prize', id, { player: sign({ sub: player }) }), 403, 'wrong-player');
    refused(await redeem('prize', id, { player: null }), 400, 'bad-player');
    accepted(await redeem('prize', id, { player }));
  });

  test('a signed player is one player under any token, and the owner learns the account', async () => {
    const { id } = await score(site.server, 'members', 100, { player: sign({ sub: '42' }) });
    await site.server.deal('members', sign({ sub: 42, exp: 4e9, iat: 3e9 }));
    refused(await site.server.post('members/games', { player: sign({ sub: '42', jti: 'x' }) }), 403, 'no-tries');
    assert.equal(accepted(await redeem('members', id, { player: sign({ sub: 42 }) })).account, '42');
    assert.match((await site.server.get('members/scores.csv', OWNER)).text, /,"'42"\r\n$/);
  });

  test('a board for signed players takes nobody else', async () => {
    for (const [player, reason] of [
      [newPlayer(), /only players that its site has signed/],
      [sign({ sub: 'eve' }, 'another-secret-altogether'), /not signed with this server's secret/],
      [sign({ sub: 'eve' }, SECRET, 'none'), /HS256/],
      [sign({ sub: 'eve', exp: 1000 }), /expired/],
      [sign({ name: 'eve' }), /"sub"/],
      [sign({ sub: 'e\0ve' }), /"sub"/],
      [sign(null), /player/],
      ['eve', /32 hex digits/],
    ])
      refused(await site.server.post('members/games', { player }), 400, 'bad-player', reason);
  });

  test('a deleted score is gone, and its post does not bring it back', async () => {
    const post = await entry(site.server, 'prize', 5000, { name: 'Rude' });
    const answer = accepted(await site.server.post('prize/scores', post));
    const remove = () => site.server.call('DELETE', `prize/scores/${answer.id}`, undefined, OWNER);
    assert.equal((await remove()).status, 204);
    assert.deepEqual(accepted(await site.server.post('prize/scores', post)), answer);
    for (const again of [remove(), redeem('prize', answer.id), site.server.get(`prize/scores/${answer.id}`)])
      refused(await again, 404, 'not-found');
    for (const path of ['prize/scores', 'prize/scores.csv'])
      assert.ok(!(await site.server.get(path, OWNER)).text.includes(answer.id));
    assert.deepEqual(await site.databases.query(site.address, "select id from scores where name = 'Rude'"), []);
  });

  test('names stay text in the CSV', async () => {
    const cells = {
      'Zoë "Z", Jr': '"Zoë ""Z"", Jr"',
      Player1: '"Player1"',
      '=1+1': `"'=1+1"`,
      '+44': `"'+44"`,
      '-x': `"'-x"`,
      '@SUM(A1)': `"'@SUM(A1)"`,
      '＝1': `"'＝1"`,
      '007': `"'007"`,
      True: `"'True"`,
      'May 5': `"'May 5"`,
    };
    const [ids, player] = [[], newPlayer()];
    for (const name in cells) ids.push((await score(site.server, 'sheet', 100, { name, player })).id);
    await redeem('sheet', ids[0], { player });
    const { text, headers } = await site.server.get('sheet/scores.csv', OWNER);
    assert.equal(headers.get('content-type'), 'text/csv; charset=utf-8');
    const lines = Object.values(cells).map(
      (cell, at) => `${cell},${ids[at]},,TIME,"score",100,win,${at ? '' : 'TIME'},`,
    );
    assert.equal(
      text.replace(/\d{4}-[\d-]+T[\d:.]+Z/g, 'TIME'),
      ['\ufeffname,id,day,posted,measure,value,outcome,redeemed,account', ...lines, ''].join('\r\n'),
    );
  });

  test('the CSV holds every score of a long board, not only the bests', async () => {
    const player = newPlayer();
    const ids = [];
    while (ids.length < 550) {
      const answers = await Promise.all(Array.from({ length: 50 }, () => score(site.server, 'long', 1, { player })));
      ids.push(...answers.map(({ id }) => id));
    }
    const { text } = await site.server.get('long/scores.csv', OWNER);
    assert.deepEqual(text.match(/[\da-f]{44}/g), ids.sort());
  });
});

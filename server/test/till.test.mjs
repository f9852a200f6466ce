import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COFFEE, addShop, atRoot, campaign, visitor } from './support/campaigns.mjs';
import { dump } from './support/databases.mjs';
import { OWNER, accepted, refused, times } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

onEachDatabase({ boards: { spring: campaign(), autumn: campaign() } }, (site) => {
  const redeem = (code, { headers }, key, server = site.server) =>
    server.post(`spring/codes/${encodeURIComponent(code)}/redeem`, undefined, {
      ...headers,
      ...(key && { 'idempotency-key': key }),
    });

  test('a code is checked for nothing and redeemed once, however it is typed', async () => {
    const [ada, north, south] = [
      visitor(site.server, 'spring'),
      await addShop(site.server, 'North'),
      await addShop(site.server, 'South'),
    ];
    const code = await ada.win('ada@example.org');
    for (const typed of [code, code.toLowerCase(), ` ${code.replace('-', ' ')} `, code.replace('-', '–')]) {
      const answer = await atRoot(site.server, 'GET', `codes/${encodeURIComponent(typed)}`, undefined, north.headers);
      assert.deepEqual(
        [answer.body.state, answer.body.label, answer.text.includes('ada@')],
        ['good', 'A free coffee', false],
      );
    }
    for (const path of [`autumn/codes/${code}`, 'spring/codes/AAAA-AAAA', 'spring/codes/%00', 'spring/codes/-'])
      refused(await site.server.post(`${path}/redeem`, undefined, north.headers), 404, 'not-found');
    const receipt = accepted(await redeem(code.toLowerCase().replace('-', ''), north, 'first'));
    assert.deepEqual(accepted(await redeem(code, north, 'first')), receipt);
    for (const [shop, key] of [[north], [north, 'second'], [south, 'first']]) {
      const { status, body } = await redeem(code, shop, key);
      assert.deepEqual([status, body.code, body.shop, body.redeemedAt], [409, 'redeemed', 'North', receipt.redeemedAt]);
    }
    assert.deepEqual(await ada.states(), ['redeemed']);
  });

  test('of twenty tills on two processes, one redeems a code', async () => {
    const [servers, code] = [[site.server, await site.start()], await visitor(site.server, 'spring').win()];
    const answers = await times(20, (index) => redeem(code, { headers: OWNER }, `key ${index}`, servers[index % 2]));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, ...Array(19).fill(409)]);
  });

  test('a shop undoes its own slip for a while and the owner any, and an expired code is refused', async () => {
    const boards = { spring: campaign({ prizes: [{ ...COFFEE, expires: '2027-03-01' }] }) };
    const server = await site.startApart({ boards }, { at: '2027-03-01T23:00:00Z' });
    const [code, north, south] = [
      await visitor(server, 'spring').win(),
      await addShop(server, 'North'),
      await addShop(server, 'South'),
    ];
    const undo = (headers) => server.post(`spring/codes/${code}/undo`, undefined, headers);
    accepted(await redeem(code, north, 'one', server));
    refused(await undo(south.headers), 403, 'no-undo');
    for (let repeat = 0; repeat < 2; repeat++) assert.equal(accepted(await undo(north.headers)).state, 'good');
    accepted(await redeem(code, north, 'two', server));
    await server.skip(16 * 60);
    refused(await undo(north.headers), 403, 'no-undo', /15 minutes/);
    accepted(await undo(OWNER));
    assert.equal(accepted(await server.get('spring/report', OWNER)).total.redemptions, 0);
    await server.skip(3600);
    refused(await redeem(code, north, 'three', server), 410, 'expired');
  });

  test("a shop's token can do nothing else, is not stored, and stops when it is revoked", async () => {
    const [shop, code] = [await addShop(site.server, 'Harbour'), await visitor(site.server, 'spring').win()];
    const id = '0'.repeat(44);
    const onBoard = [
      'GET report',
      'GET claims.csv',
      'GET scores.csv',
      'GET settings',
      'POST settings',
      'POST claims/search',
    ]
      .concat([
        'POST scores/search',
        'POST rehearsal',
        'POST outbox/retry',
        'POST prizes/coffee/codes',
        'DELETE prizes/coffee/codes',
      ])
      .concat([`POST scores/${id}/redeem`, `DELETE scores/${id}`, `DELETE scores/${id}/name`]);
    const routes = [
      'GET owner/overview',
      'GET shops',
      'POST shops',
      `DELETE shops/${shop.id}`,
      'POST people/export',
      'POST people/erase',
    ];
    for (const route of [...routes, ...onBoard.map((each) => each.replace(' ', ' boards/spring/'))])
      for (const headers of [shop.headers, {}])
        refused(await atRoot(site.server, ...route.split(' '), undefined, headers), 401, 'bad-token');
    assert.ok(!(await dump(site.databases, site.address)).includes(shop.token));
    assert.equal((await atRoot(site.server, 'DELETE', `shops/${shop.id}`)).status, 204);
    for (const who of [shop, { headers: {} }]) refused(await redeem(code, who), 401, 'bad-token');
    refused(await site.server.get(`spring/codes/${code}`, shop.headers), 401, 'bad-token');
  });
});

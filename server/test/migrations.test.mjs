import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { dump } from './support/databases.mjs';
import { play } from './support/play.mjs';
import { OWNER, accepted, pathOf, refused, sign } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const read = (extension) => readFileSync(pathOf(`../golden/001-scores.${extension}`), 'utf8');
const { at, boards, posts, playerWithNoTries } = JSON.parse(read('json'));

onEachDatabase({ boards }, (site) => {
  const query = (address, text) => site.databases.query(address, text);

  /** The first release's database, after some more that could have happened to it then. */
  async function released(changes = '') {
    const address = await site.databases.create();
    await query(address, read('sql') + changes);
    return address;
  }

  const withDaily = (board, daily) => ({ boards: { ...boards, [board]: { ...boards[board], daily } } });

  test("another application's migrations are left alone, whether they came before or after ours", async () => {
    const theirs = "insert into kysely_migration values ('2020-users', '2020-01-01T00:00:00Z');";
    const before = await site.databases.create();
    await query(before, `create table kysely_migration (name text, timestamp text); ${theirs}`);
    for (const address of [before, await released(theirs)]) {
      await site.start(address, {}, { at });
      assert.deepEqual(await query(address, 'select name from kysely_migration'), [{ name: '2020-users' }]);
    }

    const alone = await released();
    await site.start(alone, {}, { at });
    assert.doesNotMatch(String(await site.databases.tables(alone)), /kysely/);
    await query(alone, `create table kysely_migration (name text, timestamp text); ${theirs}`);
    assert.equal(accepted(await (await site.start(alone, {}, { at })).get('sprint/scores')).scores.length, 2);
  });

  test('a migration waits for longer than a request would', async () => {
    const address = await released();
    const unlock = await site.databases.lock(address, 'scores');
    const [server] = await Promise.all([site.start(address, {}, { at }), sleep(9000).then(unlock)]);
    assert.equal(accepted(await server.get('sprint/scores')).scores.length, 2);
    assert.match(server.log(), /being migrated, or is locked/);
  });

  test('players keep their accounts, their bests and the prizes that they have had', async () => {
    const server = await site.start(await released(), {}, { at });
    const redeem = ({ answer }, body) => server.post(`sprint/scores/${answer.id}/redeem`, body, OWNER);
    refused(await redeem(posts[1], { player: playerWithNoTries }), 409, 'redeemed', /prizesPerDay/);
    assert.equal(accepted(await redeem(posts[2], {})).account, '42');
    const dealt = await server.deal('sprint', sign({ sub: 42 }));
    await server.skip(10);
    const { id } = accepted(
      await server.post('sprint/scores', { ...dealt, name: 'Neil', record: play(dealt, 50).record }),
    );
    assert.equal(accepted(await server.get(`sprint/scores?with=${id}`)).scores.length, 2);
  });

  test('what an earlier delete left in the tickets is erased, and its try and prize still count', async () => {
    const { ticket, answer } = posts[2];
    const unused = ticket.slice(0, 12).padEnd(44, '0');
    const address = await released(`
      update tickets set player = 'signed:ann@example.org' where id = '${ticket}';
      insert into tickets select '${unused}', board, list, player, day, seed from tickets where id = '${ticket}';
      update scores set player = '', name = '', record = '', redeemed_at = 1796126580520, deleted_at = 1796126580523
        where id = '${answer.id}';
      delete from bests where score = '${answer.id}';`);
    const server = await site.start(address, {}, { at });
    assert.doesNotMatch(await dump(site.databases, address), /ann@example\.org|c{32}/);

    const player = sign({ sub: 'ann@example.org' });
    refused(await server.post('sprint/games', { player }), 403, 'no-tries');
    const { record } = accepted(await server.get(`sprint/scores/${posts[0].answer.id}`, OWNER));
    const { id } = accepted(await server.post('sprint/scores', { ticket: unused, name: 'Ann', record }));
    refused(await server.post(`sprint/scores/${id}/redeem`, { player }, OWNER), 409, 'redeemed', /prizesPerDay/);
    assert.match((await server.get('sprint/scores.csv', OWNER)).text, new RegExp(`^"",${answer.id},.*Z,\r$`, 'm'));
  });

  test('a daily that the stored games contradict is refused, which leaves the database as it was', async () => {
    const address = await released();
    const before = await dump(site.databases, address);
    for (const [board, daily, was] of [
      ['swaps', 'UTC', /boards\.swaps\.daily: .*without "daily"/],
      ['sprint', false, /boards\.sprint\.daily: .*"daily": "UTC", or a zone like it/],
      ['sprint', 'Pacific/Kiritimati', /boards\.sprint\.daily: .*"daily": "UTC", or a zone like it/],
    ])
      await assert.rejects(site.start(address, withDaily(board, daily), { at }), was);
    assert.equal(await dump(site.databases, address), before);

    await site.start(address, withDaily('sprint', 'Europe/Madrid'), { at });
    await assert.rejects(site.start(address, {}, { at }), /"daily": "Europe\/Madrid"\. Restore/);
  });

  test('a board that was made daily before that was refused opens as it last ran', async () => {
    const address = await released(`insert into tickets
      values ('01a2317d${'0'.repeat(36)}', 'swaps', 'swaps/2026-12-01', '${'d'.repeat(32)}', '2026-12-01', 'seed');`);
    await assert.rejects(site.start(address, {}, { at }), /boards\.swaps\.daily/);
    await site.start(address, withDaily('swaps', 'UTC'), { at });
  });
});

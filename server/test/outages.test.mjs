import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLAIM, SPRINT, entry, play, score } from './support/play.mjs';
import { OWNER, accepted, assertNear, newPlayer, refused, times, until } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const [HOUR, DAY] = [3600, 86_400];
const boards = { claim: { ...CLAIM, allowance: 600 }, once: { ...CLAIM, daily: 'UTC', tries: 1 }, sprint: SPRINT };

const after = (seconds) => ({ at: new Date(Date.parse('2030-01-01T12:00Z') + 1000 * seconds).toISOString() });
const ageOf = async (server, { ticket }) => accepted(await server.get(`claim/games/${ticket}`)).age;

onEachDatabase({ boards }, (site) => {
  test('the time in which no process ran counts against no ticket, even after kill -9', async () => {
    const first = await site.startApart({}, after(0));
    const [kept, late] = await times(2, (points) => entry(first, 'claim', points));
    const [best, sprint] = [await score(first, 'once', 1), await first.deal('sprint')];
    await first.deal('once');
    await first.stop('SIGKILL');
    await (await site.start(first.address, {}, after(2 * DAY))).stop('SIGKILL');

    const server = await site.start(first.address, {}, after(5 * DAY));
    accepted(await server.post('claim/scores', kept));
    // It was played while the server was away.
    accepted(await server.post('sprint/scores', { ...sprint, name: 'Ada', record: play(sprint, 120).record }));
    assert.equal(accepted(await server.get(`once/scores/${best.id}`)).record, undefined);
    const fresh = await entry(server, 'claim', 1);
    await server.skip(700);
    for (const post of [late, fresh]) {
      assertNear(await ageOf(server, post), 700);
      refused(await server.post('claim/scores', post), 410, 'too-late', /600 s/);
    }
    await server.skip(6 * HOUR);
    refused(await server.post('claim/scores', late), 410, 'too-late', /expired/);
  });

  test('downtime keeps a ticket for thirty days at most', async () => {
    const first = await site.startApart({}, after(0));
    const [one, other] = await times(2, (points) => entry(first, 'claim', points));
    await first.stop();
    const second = await site.start(first.address, {}, after(30 * DAY + 6 * HOUR));
    accepted(await second.post('claim/scores', one));
    await second.stop();
    const third = await site.start(first.address, {}, after(30 * DAY + 7 * HOUR));
    refused(await third.post('claim/scores', other), 410, 'too-late', /expired/);
  });

  test('one process being down is no downtime while another runs', async () => {
    const running = await site.startApart({}, after(0));
    const stopping = await site.start(running.address, {}, after(0));
    const post = await entry(stopping, 'claim', 1);
    await stopping.stop();
    await running.skip(HOUR);
    assertNear(await ageOf(running, post), HOUR);
    refused(await (await site.start(running.address, {}, after(HOUR))).post('claim/scores', post), 410, 'too-late');
  });

  const hindrances = { away: (address) => site.databases.takeAway(address) };
  if (site.kind === 'PostgreSQL') hindrances.locked = (address) => site.databases.lock(address, 'scores');

  for (const [state, hinder] of Object.entries(hindrances)) {
    test(`the time in which the database is ${state} is left out once, by every process`, async () => {
      const first = await site.startApart({}, after(0));
      const servers = [first, await site.start(first.address, {}, after(0))];
      const post = await entry(first, 'claim', 1);
      for (const server of servers) await server.skip(300);
      for (const server of servers) await ageOf(server, post);
      const bringBack = await hinder(first.address);
      try {
        await until(() => servers.every((server) => /tickets have stopped ageing/.test(server.log())));
        for (const server of servers) await server.skip(DAY);
      } finally {
        await bringBack();
      }
      for (const server of servers) assertNear(await ageOf(server, post), 300);
      accepted(await servers[1].post('claim/scores', post));
    });
  }

  test('a write that was answered with 503 has not happened', async () => {
    const server = await site.startApart({}, after(0));
    const [winner, player] = [newPlayer(), newPlayer()];
    const { id } = await score(server, 'claim', 100, { player: winner });
    const doomed = await score(server, 'claim', 1);
    const writes = () => [
      server.post(`claim/scores/${id}/redeem`, { player: winner }, OWNER),
      server.post('once/games', { player }),
      server.post('claim/games', { player }),
      server.call('DELETE', `claim/scores/${doomed.id}`, undefined, OWNER),
    ];
    // This mode lets reads through, so that it is the writes themselves that wait.
    const unlock = await site.databases.lock(server.address, 'scores, tickets in exclusive mode');
    const answers = await Promise.all(writes()).finally(unlock);
    for (const answer of answers) {
      refused(answer, 503, 'unavailable');
      assert.ok(Number(answer.headers.get('retry-after')) > 0);
    }
    const again = await Promise.all(writes());
    assert.deepEqual(
      again.map(({ status }) => status),
      [200, 200, 200, 204],
    );
    assert.equal((await site.databases.query(server.address, 'select id from tickets')).length, 4);
  });

  if (site.kind === 'SQLite') {
    test('requests wait for a locked file side by side, and reads are answered meanwhile', async () => {
      const server = await site.startApart();
      const unlock = await site.databases.lock(server.address);
      const deal = () => server.post('claim/games', { player: newPlayer() });
      const deals = Array.from({ length: 10 }, deal);
      let later;
      try {
        // Had any of them still been waiting for its turn, it would succeed below.
        await Promise.race(deals);
        await new Promise((resolve) => setTimeout(resolve, 500));
        later = deal();
        for (let count = 0; count < 3; count++) accepted(await server.get('claim/scores'));
      } finally {
        unlock();
      }
      for (const answer of await Promise.all(deals)) refused(answer, 503, 'unavailable');
      accepted(await later);
    });
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, verify } from '../dist/src/logic/index.js';
import { CLAIM, SPRINT, SWAPS, claim, entry, play, score } from './support/play.mjs';
import { accepted, newPlayer, refused } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const [HOUR, DAY] = [3600, 86_400];
const boards = {
  sprint: SPRINT,
  swaps: SWAPS,
  timed: { game: 'stone-match', options: { rules: 'modern', 'time-limit': '1:00' } },
  brief: { ...SWAPS, allowance: '2min' },
  daily: { ...CLAIM, daily: 'Pacific/Kiritimati', tries: 3 },
};

onEachDatabase({ boards }, (site) => {
  const post = (board, { ticket }, record, name = 'Ada') =>
    site.server.post(`${board}/scores`, { ticket, name, record });

  test('a ticket brings the game, its options as createGame takes them, and a fresh seed', async () => {
    const [first, second] = [await site.server.deal('timed'), await site.server.deal('timed')];
    assert.deepEqual(Object.keys(first), ['ticket', 'game', 'options', 'seed']);
    assert.equal(first.game, 'stone-match');
    assert.deepEqual(first.options, createGame('stone-match', { rules: 'modern', timeLimit: 60 }).record.options);
    assert.notEqual(first.seed, second.seed);
  });

  test('an honest game is ranked by its replay, and its record is kept', async () => {
    const dealt = await site.server.deal('swaps');
    const { record, result } = play(dealt);
    const { id, ...answer } = accepted(await post('swaps', dealt, { ...record, score: 1e9 }));
    assert.deepEqual(answer, { rank: 1, result });
    const row = { id, rank: 1, name: 'Ada', measure: result.measure };
    assert.deepEqual(accepted(await site.server.get('swaps/scores')), { scores: [row], own: null });
    assert.deepEqual(accepted(await site.server.get(`swaps/scores/${id}`)), { ...row, record });
  });

  test('a record of anything but the dealt game is refused, and the ticket stays usable', async () => {
    const dealt = await site.server.deal('swaps');
    const { record } = play(dealt);
    const doctored = [
      [play({ ...dealt, seed: 'lucky' }).record, /record\.seed/],
      [play({ ...dealt, options: { ...dealt.options, kinds: 4 } }).record, /record\.options\.kinds/],
      [{ ...record, actions: [...record.actions, record.actions[0]] }, /record\.actions\[\d\]/],
      [{ ...record, game: 'tetris-well' }, /record\.game/],
      [{ ...record, revision: 99 }, /record\.revision/],
      [{ ...record, ticks: '0' }, /record\.ticks/],
      [[], /must be an object/],
    ];
    for (const [bad, reason] of doctored) refused(await post('swaps', dealt, bad), 422, 'bad-record', reason);
    refused(await post('swaps', dealt, { ...record, actions: [] }), 422, 'not-ranked', /not finished/);
    refused(await post('brief', dealt, record), 400, 'bad-ticket');
    refused(await post('swaps', { ticket: dealt.ticket.slice(0, 12).padEnd(44, '0') }, record), 400, 'bad-ticket');
    refused(await post('swaps', { ticket: '\0' }, record), 400, 'bad-ticket');
    refused(await post('swaps', dealt, record, ''), 400, 'bad-name');
    accepted(await post('swaps', dealt, record));
  });

  test('a lost race is refused', async () => {
    const dealt = await site.server.deal('sprint');
    const game = createGame(dealt.game, { ...dealt.options, seed: dealt.seed });
    for (game.advance(20); !game.result; game.advance(20)) game.act('drop');
    await site.server.skip(10);
    refused(await post('sprint', dealt, game.record), 422, 'not-ranked', /race is lost/);
  });

  test('a sprint must take real time, at a pace that hands can keep', async () => {
    const dealt = await site.server.deal('sprint');
    const slow = play(dealt, 40);
    refused(await post('sprint', dealt, slow.record), 422, 'too-early', /real time/);
    await site.server.skip(20);
    assert.equal(verify(play(dealt, 0).record, dealt.options).stats.seconds, 0);
    refused(await post('sprint', dealt, play(dealt, 0).record), 422, 'too-fast', /drops/);
    refused(await post('sprint', dealt, play(dealt, 4).record), 422, 'too-fast', /drops/);
    const { result } = accepted(await post('sprint', dealt, play(dealt, 7).record));
    assert.ok(result.stats.piecesPerSecond > 8);
  });

  test('stones with their ticks zeroed are refused', async () => {
    let dealt, game;
    do game = play((dealt = await site.server.deal('timed')), 90);
    while (game.result.reason !== 'delivered');
    const zeroed = { ...game.record, ticks: 0, actions: game.record.actions.map(([, swap]) => [0, swap]) };
    assert.ok(verify(zeroed, dealt.options).score > game.score);
    await site.server.skip(60);
    refused(await post('timed', dealt, zeroed), 422, 'too-fast', /swaps/);
    assert.equal(accepted(await post('timed', dealt, game.record)).result.score, game.score);
  });

  test('pauses may last an hour, or what the board allows', async () => {
    const [brief, early, late] = await Promise.all(['brief', 'swaps', 'swaps'].map((name) => site.server.deal(name)));
    await site.server.skip(HOUR - 120);
    refused(await post('brief', brief, play(brief).record), 410, 'too-late', /120 s/);
    accepted(await post('swaps', early, play(early).record));
    await site.server.skip(240);
    refused(await post('swaps', late, play(late).record), 410, 'too-late', /3600 s/);
    await site.server.skip(DAY);
    refused(await post('swaps', late, play(late).record), 410, 'too-late', /expired/);
  });

  test("a day has one seed, its own tries and its own list, and turns at the zone's midnight", async () => {
    const server = await site.start(await site.databases.create(), {}, { at: '2030-05-01T09:40Z' });
    const player = newPlayer();
    const begun = await entry(server, 'daily', 7, { player });
    const tries = await Promise.all(Array.from({ length: 10 }, () => server.post('daily/games', { player })));
    assert.equal(tries.filter(({ status }) => status === 200).length, 2);
    refused(await server.post('daily/games', { player: player.toUpperCase() }), 403, 'no-tries', /3 a day/);
    assert.equal((await server.deal('daily')).seed, begun.record.seed);

    await server.skip(HOUR / 2);
    const next = await server.deal('daily', player);
    assert.notEqual(next.seed, begun.record.seed);
    const { id } = accepted(await server.post('daily/scores', begun));
    assert.deepEqual(accepted(await server.get(`daily/scores?with=${id}`)), { scores: [], own: null });
    assert.equal(accepted(await server.get('daily/scores?day=2030-05-01')).scores[0].id, id);
    const today = accepted(await server.post('daily/scores', { ...next, name: 'Ada', record: claim(next, 3) }));
    assert.equal(accepted(await server.get(`daily/scores?with=${id}`)).own.id, today.id);
    assert.equal(accepted(await server.get('daily/scores?day=2030-05-02')).scores[0].id, today.id);
  });

  test('a daily seed does not follow from the date, the configuration and the secrets', async () => {
    const twin = async () => {
      const server = await site.start(await site.databases.create(), {}, { at: '2030-05-01T00:00Z' });
      return (await score(server, 'daily', 1)).result.seed;
    };
    assert.notEqual(await twin(), await twin());
  });
});

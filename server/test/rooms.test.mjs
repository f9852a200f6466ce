import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../dist/src/logic/index.js';
import { TABLES, enter, meet, openRoom, playInTurn, startAndSkip } from './support/rooms.mjs';
import { newPlayer, sign, until } from './support/servers.mjs';
import { onEachDatabase } from './support/suite.mjs';

const OPENING = ['a1-a2', 'e5-e4', 'b1-b2', 'd5-d4'];
const drops = (count, tick) => Array(count).fill([tick, 'drop']);
const ended = (pages) => until(() => pages.every(({ round }) => round.end));
const presences = ({ room }) => room.seats.map(({ presence }) => presence).join();

/** Drops pieces at one tick until the well is full. */
function toTheTop({ setup, round }, tick) {
  const game = createGame(setup.game, { ...setup.options, seed: round.seed });
  game.advance(tick);
  while (!game.result) game.act('drop');
  return game.record.actions;
}

onEachDatabase({ tables: TABLES }, (site) => {
  test('a game of turns is played through the rules, and a rematch swaps the sides and keeps the score', async () => {
    const pages = await meet(site.server, 'four');
    const [ana, bo] = pages;
    const watcher = await enter(site.server, 'four', ana.id);
    assert.deepEqual([ana.you, bo.you, watcher.you], [1, 2, null]);

    bo.play('3');
    await bo.refused('not-your-turn');
    ana.play('9');
    await ana.refused('malformed', /no room/);
    for (const action of ['ruling red timeout', 'resign yellow']) {
      ana.play(action);
      await ana.refused('not-allowed');
    }
    watcher.play('3');
    await watcher.refused('not-seated');
    await playInTurn([...pages, watcher], [...'0101010']);
    await ended([...pages, watcher]);
    assert.deepEqual([watcher.actions().join(''), watcher.round.end], ['0101010', { winner: 1, reason: 'four' }]);

    ana.send('ready');
    await until(() => bo.room.seats[0].isReady);
    assert.equal(bo.round.number, 1);
    bo.send('ready');
    await until(() => ana.round.number === 2);
    assert.deepEqual(
      ana.round.entrants.map(({ seat, side }) => [seat, side]),
      [
        [2, 'red'],
        [1, 'yellow'],
      ],
    );
    assert.deepEqual(
      ana.room.seats.map(({ wins }) => wins),
      [1, 0],
    );
    assert.deepEqual(
      [ana, bo, watcher].flatMap(({ refusals }) => refusals),
      [],
    );
  });

  test('a move that is sent twice, or from two tabs, is played once', async () => {
    const [ana, bo] = await meet(site.server, 'duel');
    const otherTab = await ana.again(site.server, { tab: 'two' });
    for (const page of [ana, ana, otherTab]) page.play('a1-a2', { from: 0 });
    await until(() => bo.actions().length);
    otherTab.play('b1-b2', { from: 0 });
    await otherTab.refused('out-of-step');
    await playInTurn([bo, ana, otherTab], ['e5-e4']);
    assert.deepEqual([otherTab.you, otherTab.actions(), ana.refusals], [1, ['a1-a2', 'e5-e4'], []]);
  });

  test('the clocks wait for both first moves and for a player who is away, and then one runs out', async () => {
    const server = await site.startApart();
    const pages = await meet(server, 'duel');
    const [ana, bo] = pages;
    await playInTurn(pages, OPENING.slice(0, 1));
    ana.send('look', { isVisible: false });
    await until(() => presences(bo) === 'hidden,here');
    await playInTurn(pages, OPENING.slice(1, 2));
    await server.skip(3600);
    assert.deepEqual(bo.round.turn, { entrant: 0, since: null });

    ana.send('look', { isVisible: true });
    await until(() => pages.every(({ round }) => round.turn.since));
    await server.skip(100);
    await playInTurn(pages, OPENING.slice(2, 3));
    assert.ok(Math.abs(bo.round.entrants[0].timeLeft - 203_000) < 20_000, bo.round.entrants[0].timeLeft);
    await server.skip(301);
    await ended(pages);
    assert.deepEqual([ana.round.end, ana.actions().at(-1)], [{ winner: 1, reason: 'timeout' }, 'ruling white timeout']);
  });

  test('a draw needs both players, and is not offered twice in one position', async () => {
    const pages = await meet(site.server, 'four');
    const [ana, bo] = pages;
    ana.send('draw', { agrees: true });
    await until(() => bo.round.entrants[0].offersDraw);
    bo.send('draw', { agrees: false });
    await until(() => !ana.round.entrants[0].offersDraw);
    ana.send('draw', { agrees: true });
    await ana.refused('draw-declined');
    await playInTurn(pages, ['3']);
    for (const page of pages) page.send('draw', { agrees: true });
    await ended(pages);
    assert.deepEqual(bo.round.end, { winner: null, reason: 'agreed' });
  });

  test('a win is claimed only in play, and only after the wait', async () => {
    const server = await site.startApart();
    const [early, bo] = await meet(server, 'four');
    early.socket.close();
    await until(() => presences(bo) === 'gone,here');
    await server.skip(600);
    bo.send('claim');
    await bo.refused('too-early');

    const ana = await early.again();
    await playInTurn([ana, bo], ['3', '3']);
    await until(() => bo.round.isUnderWay);
    ana.socket.terminate();
    await until(() => bo.claims[0]);
    await server.skip(30);
    bo.send('claim');
    await bo.refused('too-early', /60 s/);
    await server.skip(31);
    bo.send('claim');
    await ended([bo]);
    assert.deepEqual((await ana.again()).round.end, { winner: 2, reason: 'abandoned' });
  });

  test('a seat goes to a person who looks, and the inviter can free it before play', async () => {
    const { server } = site;
    const player = sign({ sub: 'ana' });
    const { room } = await openRoom(server, 'duel', player, { body: { name: '  Ana ' } });
    const preview = await enter(server, 'duel', room, { headers: { 'user-agent': 'facebookexternalhit/1.1 Facebot' } });
    const unseen = await enter(server, 'duel', room, { isVisible: false, name: 'bo@example.org' });
    assert.deepEqual([preview.you, unseen.you, unseen.room.seats[0].name], [null, null, 'Ana']);
    unseen.send('look', { isVisible: true });
    await until(() => unseen.round);
    assert.deepEqual([unseen.you, unseen.room.seats[1].name], [2, '']);

    unseen.send('free', { seat: 1 });
    await unseen.refused('not-inviter');
    const ana = await enter(server, 'duel', room, { player: sign({ sub: 'ana', jti: 'a newer token' }) });
    ana.send('free', { seat: 2 });
    await until(() => unseen.you === null);
    assert.deepEqual([unseen.round, (await unseen.again()).you], [null, null]);

    const cy = await enter(server, 'duel', room);
    await until(() => ana.round && cy.round);
    await playInTurn([ana, cy], OPENING.slice(0, 2));
    await until(() => ana.round.isUnderWay);
    ana.send('free', { seat: 3 });
    await ana.refused('not-now');
    cy.send('leave');
    await ended([ana]);
    assert.deepEqual(ana.round.end, { winner: 1, reason: 'resigned' });
  });

  test('a race waits for whoever is away, and its standing is what the records replay to', async () => {
    const server = await site.startApart();
    const [ana, bo] = await meet(server, 'race');
    const [cy, di] = [await enter(server, 'race', ana.id), await enter(server, 'race', ana.id)];
    const pages = [ana, bo, cy, di];
    bo.send('look', { isVisible: false });
    await until(() => presences(ana) === 'here,hidden,here,here');
    ana.send('ready');
    await until(() => bo.room.seats[0].isReady);
    assert.equal(bo.round, null);
    bo.send('look', { isVisible: true });
    await until(() => ana.round);
    cy.send('look', { isVisible: false });
    await until(() => !ana.round);
    cy.send('look', { isVisible: true });
    await until(() => pages.every(({ round }) => round?.number === 2));

    ana.play([[0, 'drop']]);
    await ana.refused('too-early');
    await server.skip(8);
    assert.equal((await enter(server, 'race', ana.id)).you, null);
    ana.play([[3000, 'drop']]);
    await ana.refused('out-of-step', /tick 3000 has not come/);
    ana.play([[120, 'drop']]);
    bo.play([[90, 'drop']]);
    cy.play([[10, 'left'], ...drops(1, 10)]);
    await until(() => ana.round.entrants[1].isDone && ana.runs[2].ticks === 10);
    assert.deepEqual(
      [ana.runs[1].progress, ana.runs[2].progress],
      [
        { value: 1, goal: 1 },
        { value: 0, goal: 1 },
      ],
    );
    di.send('resign');
    await server.skip(60);
    ana.send('claim');
    await ended(pages);
    const standing = cy.round.entrants.map(({ place, result }) => [place, result?.measure.value]);
    assert.deepEqual(
      [standing, cy.round.end.winner],
      [
        [
          [2, 2],
          [1, 1.5],
          [3, undefined],
          [3, undefined],
        ],
        2,
      ],
    );
  });

  test('a race for the fewest moves shows the moves so far, and they put nobody ahead', async () => {
    const server = await site.startApart();
    const [ana, bo] = await meet(server, 'lights');
    await startAndSkip(server, [ana, bo]);
    bo.play(['0', '0']);
    await until(() => ana.actions(1).length === 2);
    assert.deepEqual(ana.runs[1].progress, { value: 0, spent: 2 });
    assert.deepEqual(
      ana.round.entrants.map(({ place }) => place),
      [1, 1],
    );
  });

  test('a race has eight seats', async () => {
    const [ana] = await meet(site.server, 'swaps');
    const others = [];
    for (let count = 0; count < 7; count++) others.push(await enter(site.server, 'swaps', ana.id));
    assert.deepEqual(
      others.map(({ you }) => you),
      [3, 4, 5, 6, 7, 8, null],
    );
    others[6].send('sit', { name: '' });
    await others[6].refused('no-seat');
  });

  test('in a battle the server hands out the garbage, and takes none that it has not', async () => {
    const server = await site.startApart();
    const pages = await meet(server, 'battle');
    const [ana, bo] = pages;
    await startAndSkip(server, pages);
    bo.play([[5, 'garbage 0']]);
    await bo.refused('not-allowed');
    ana.play(drops(2, 10));
    await until(() => bo.runs[1].given.length);
    const alone = createGame('tetris-well', { ...TABLES.battle.options, seed: ana.round.seed });
    alone.advance(10);
    const attack = ['drop', 'drop']
      .flatMap((action) => alone.act(action))
      .reduce((sum, event) => sum + event.attack, 0);
    assert.deepEqual([bo.runs[1].given, ana.runs[0].given], [[`garbage ${attack}`], []]);
    bo.play([[20, `garbage ${attack}`]]);
    await until(() => ana.actions(1).length);
    bo.play([[21, `garbage ${attack}`]]);
    await bo.refused('not-allowed');
  });

  test('a battle goes to whoever lasted longer, in whatever order the news comes', async () => {
    const server = await site.startApart();
    const pages = await meet(server, 'battle');
    const [ana, bo] = pages;
    await startAndSkip(server, pages);
    ana.play(toTheTop(ana, 200));
    await until(() => bo.round.entrants[0].isDone);
    assert.equal(bo.round.end, null);
    bo.play(toTheTop(bo, 100));
    await ended(pages);
    assert.deepEqual(bo.round.end, { winner: 1, reason: 'top-out' });
    assert.deepEqual(
      bo.round.entrants.map(({ ruling }) => ruling),
      [[199, 'ruling win opponent-top-out'], undefined],
    );

    bo.send('ready');
    await startAndSkip(server, pages);
    for (const page of pages) page.play(toTheTop(page, 50));
    await ended(pages);
    assert.deepEqual(ana.round.end, { winner: null, reason: 'both-out' });
    assert.deepEqual(
      ana.round.entrants.map(({ ruling }) => ruling),
      Array(2).fill([49, 'ruling draw top-out']),
    );
  });

  test('a killed server comes back with every move, and its outage is on nobody’s clock', async () => {
    const first = await site.startApart();
    const before = await meet(first, 'duel');
    await playInTurn(before, OPENING.slice(0, 3));
    await first.stop();
    const second = await site.start(first.address, {}, { at: new Date(Date.now() + 3_600_000).toISOString() });
    const pages = [await before[0].again(second), await before[1].again(second)];
    assert.deepEqual([pages[0].actions(), pages[1].you, pages[1].round.end], [OPENING.slice(0, 3), 2, null]);
    await playInTurn(pages, OPENING.slice(3));
    assert.ok(pages[0].round.entrants[1].timeLeft > 280_000);

    assert.equal(await second.stop('SIGTERM'), 0);
    assert.deepEqual(await Promise.all(pages.map(({ closed }) => closed)), [1012, 1012]);
  });

  test('two players reach different processes, and one of those is killed in the middle of the game', async () => {
    const first = await site.startApart();
    const second = await site.start(first.address);
    const [ana, doomed] = await meet(first, 'duel', second);
    await playInTurn([ana, doomed], OPENING.slice(0, 3));
    doomed.play(OPENING[3]);
    await second.stop();
    await until(() => presences(ana) === 'here,gone' && ana.claims[1]);

    const bo = await doomed.again(first);
    bo.play(OPENING[3], { from: 3 });
    await until(() => ana.actions().length === 4 && presences(ana) === 'here,here');
    await playInTurn([ana, bo], ['c1-c2']);
    assert.deepEqual([bo.actions(), bo.refusals, ana.claims], [[...OPENING, 'c1-c2'], [], [null, null]]);
  });

  test('two processes that write to one battle at once lose nothing', async () => {
    const first = await site.startApart();
    const second = await site.start(first.address);
    const pages = await meet(first, 'battle', second);
    await Promise.all([startAndSkip(first, pages), until(() => pages[1].round).then(() => second.skip(8))]);
    const steps = Array.from({ length: 60 }, (_, tick) => [tick, tick % 2 ? 'left' : 'right']);
    for (const [from, step] of steps.entries()) for (const page of pages) page.play([step], { from });
    await until(() => pages.every(({ runs }) => runs.every((run) => run.steps.length === 60)));
    for (const { runs, refusals } of pages)
      assert.deepEqual([runs[0].steps, runs[1].steps, refusals], [steps, steps, []]);
  });

  test('a quiet room expires and is erased, and is told from one that never was', async () => {
    const server = await site.startApart();
    const [ana] = await meet(server, 'four');
    await (await enter(server, 'four', `${ana.id.slice(0, -1)}0`)).refused('not-found');
    await (await enter(server, 'duel', ana.id)).refused('not-found');
    await server.skip(23 * 3600);
    const { room: younger } = await openRoom(server, 'four', newPlayer());
    await server.skip(2 * 3600);
    await ana.refused('expired');
    const rooms = () => site.databases.query(server.address, 'select distinct room from room_entries');
    await until(async () => (await rooms()).length === 1);
    await (await ana.again()).refused('expired');
    assert.equal((await enter(server, 'four', younger)).you, 2);
  });
});

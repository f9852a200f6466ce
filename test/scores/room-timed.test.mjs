import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../dist/logic/core/random.js';
import { verify } from '../../dist/logic/index.js';
import { network } from '../../server/test/support/rooms.mjs';
import { pressButton, swapToTheEnd } from '../support/pages.mjs';
import { LOADER } from '../support/site-server.mjs';
import { says, violationsIn } from './campaign-support.mjs';
import { act, actionsOn, all, endingsOn, heard, reach, refusalOf, roomSite } from './room-support.mjs';

const TETRIS = '<tetris-well></tetris-well>';
const shaft = (rows) => Array(rows).fill('###....###').join('/');

const world = await roomSite({
  tables: {
    sprint: { game: 'tetris-well', options: { rules: 'modern', lines: 3, board: shaft(3), queue: 'III' } },
    slow: { game: 'stone-match', options: { moves: 2, goal: 0, timeLimit: 0 }, wait: 5 },
    duel: { game: 'tetris-well', options: { rules: 'versus', board: shaft(8), queue: 'IIIIIIII' } },
  },
});

const start = async (pages) => {
  await pages[0].evaluate(() => window.room().start());
  await reach(pages, 'playing');
};
const cardOn = (page) => page.$eval('tetris-well >>> [part=card]', ({ innerText }) => innerText);
const ticksOn = (page) => page.evaluate(() => window.game().record.ticks);
const ownMovesOn = (page) =>
  page.evaluate(() => window.game().record.actions.filter(([, action]) => !action.startsWith('rival')));
const topOut = (page) =>
  page.evaluate(() => {
    for (const move of ['left', 'left', 'drop']) window.game().act(move);
    while (!window.game().result) window.game().act('drop');
  });
const over = (pages) => all(pages, () => window.room().status === 'over' && window.game().matches(':state(over)'));

/** A battle in play, in which Bo reaches the server through `net`. */
async function battleOverNetwork(context) {
  const net = await network(() => world.server.url);
  context.after(net.close);
  const ana = await world.person(context, world.page('duel', TETRIS));
  const { hash } = new URL(await ana.evaluate(() => window.room().invite()));
  const bo = await world.person(context, world.page('duel', TETRIS, { from: net }) + hash);
  await all([ana], () => window.room().players.length === 2);
  await start([ana, bo]);
  return { net, ana, bo };
}

test('a race has one seed and a countdown, gives the keys, shows progress, cannot be paused, and ends in a standing', async (context) => {
  const [ana, bo] = await world.pair(context, world.page('sprint', `<input id="chat">${TETRIS}`));
  const cy = await world.person(context, ana.url());
  const pages = [ana, bo, cy];
  await all([ana], () => window.room().players.length === 3);
  await cy.type('#chat', 'back in a');
  assert.match(await cardOn(bo), /3 lines/);
  assert.doesNotMatch(await cardOn(bo), /^Play$/m);
  await ana.focus('tetris-well >>> [part=board]');
  await ana.keyboard.press('Enter');
  await says(bo, 'Get ready!');
  assert.deepEqual(
    [await bo.evaluate(() => window.room().status), await refusalOf(bo, 'drop')],
    ['waiting', 'not-begun'],
  );
  await reach(pages, 'playing');
  assert.equal(await cy.evaluate(() => document.activeElement.id), 'chat');
  assert.equal(
    new Set(await Promise.all(pages.map(async (page) => (await heard(page, 'game-start'))[0].seed))).size,
    1,
  );

  await bo.keyboard.press('Space');
  await says(ana, '1/3');
  await bo.keyboard.press('p');
  await bo.evaluate(() => window.game().pause());
  await bo.click('tetris-well >>> [aria-label=Menu]');
  await bo.click('#chat');
  const before = await ticksOn(bo);
  await all([bo], (ticks) => window.game().record.ticks > ticks + 10, before);
  assert.deepEqual([await heard(bo, 'game-pause'), await violationsIn(ana, 'arcade-room')], [[], []]);

  await act(bo, 'drop', 'drop');
  await says(bo, 'Waiting for the others to finish.');
  const di = await world.person(context, ana.url());
  await says(di, 'Now showing Player 1’s game.');
  await pressButton(cy, 'Give up');
  await says(cy, 'This will count as a loss');
  await pressButton(cy, 'Give up');
  for (let count = 0; count < 3; count++) await ana.keyboard.press('Space');
  await over([ana, bo, cy, di]);
  await says(ana, 'Player 2 won. You came 2nd out of 3.');
  assert.match(await cardOn(ana), /^Game over/);
  const measures = await Promise.all([ana, bo].map(async (page) => (await heard(page, 'game-over'))[0].measure));
  const standing = await di.evaluate(() => window.room().players.map(({ place, measure }) => [place, measure]));
  assert.deepEqual(standing, [
    [2, measures[0]],
    [1, measures[1]],
    [3, null],
  ]);
});

test('nothing starts while a player is away, and a timed game goes on out of sight, after a reload and in a second tab', async (context) => {
  const pages = await world.pair(context, world.page('sprint', TETRIS));
  const [ana, bo] = pages;
  const messenger = await bo.browserContext().newPage();
  await says(ana, 'Away');
  await pressButton(ana, 'Start');
  await says(ana, 'Waiting for Player 2 to come back before the game starts.');
  await bo.bringToFront();
  await reach(pages, 'playing');

  await act(bo, 'drop');
  await messenger.bringToFront();
  const hiddenAt = await ticksOn(bo);
  await all([bo], (ticks) => document.hidden && window.game().record.ticks > ticks + 60, hiddenAt);
  await all([ana], () => window.room().players[1].progress.value === 1);
  await bo.bringToFront();
  await bo.reload();
  await reach([bo], 'playing');
  assert.ok((await ticksOn(bo)) > hiddenAt + 60);
  assert.deepEqual(await actionsOn(bo), ['drop']);

  const tab = await bo.openTab(bo.url());
  await all([tab], () => window.game().kind === 'shared' && window.room().status === 'playing');
  await all([bo], () => window.game().kind === 'watched');
  await act(tab, 'drop');
  await all([ana], () => window.room().players[1].progress.value === 2);
  await bo.bringToFront();
  await all([bo], () => window.game().kind === 'shared');
  await act(bo, 'drop');
  await all([ana], () => window.room().players[1].measure);
});

test('a battle at 150 ms with jitter and a three-second drop ends with both sides and a watcher agreed', async (context) => {
  const random = new Random('jitter');
  const nets = [await network(() => world.server.url), await network(() => world.server.url)];
  for (const net of nets) {
    context.after(net.close);
    net.delay = () => 50 + random.below(51);
  }
  const urls = nets.map((from) => world.page('duel', TETRIS, { from }));
  const ana = await world.person(context, urls[0]);
  const { hash } = new URL(await ana.evaluate(() => window.room().invite()));
  const bo = await world.person(context, urls[1] + hash);
  const pages = [ana, bo];
  await all(pages, () => window.room().players.length === 2);
  const cy = await world.person(context, world.page('duel', TETRIS) + hash);
  await start([ana, bo, cy]);
  const stateOf = (page) => page.evaluate(() => window.game().state);

  for (let count = 0; count < 4; count++) await ana.keyboard.press('Space');
  await all([bo], () => window.game().state.incoming > 0);
  nets[1].isDown = true;
  nets[1].cut();
  for (let count = 0; count < 4; count++) await ana.keyboard.press('Space');
  for (const key of ['ArrowLeft', 'Space', 'ArrowRight', 'Space']) await bo.keyboard.press(key);
  assert.equal((await stateOf(bo)).pieces, 2, 'its own keys do not wait');
  await Promise.all([sleep(3000), says(ana, 'Player 2 has lost connection.')]);
  nets[1].isDown = false;
  await all([ana], () => window.game().state.opponent.pieces === 2);
  await all([bo], () => window.game().state.opponent.pieces === 8);
  await sleep(600);
  while (!(await bo.evaluate(() => window.game().result))) await bo.keyboard.press('Space');
  await over([ana, bo, cy]);

  const [winner, loser, watched] = await Promise.all([ana, bo, cy].map(stateOf));
  assert.deepEqual([winner.opponent.board, loser.opponent.board], [loser.board, winner.board]);
  assert.deepEqual([watched.board, watched.opponent.board], [winner.board, loser.board]);
  const received = (await actionsOn(bo)).reduce(
    (sum, action) => sum + Number(action.match(/^garbage (\d+)/)?.[1] ?? 0),
    0,
  );
  assert.deepEqual([received, loser.garbageLeft], [winner.attack, winner.attack]);
  assert.ok(received > 10);
  for (const [index, page] of pages.entries()) {
    const [{ record, ...result }, ...more] = await heard(page, 'game-over');
    assert.deepEqual([{ type: 'game-over', ...verify(record, record.options) }, more], [result, []]);
    assert.equal(result.outcome, ['win', 'lose'][index]);
    assert.deepEqual(await page.evaluate(() => window.room().players.map(({ wins }) => wins)), [1, 0]);
  }
});

test('where both top out before they hear of it, each hears one game-over, as the server rules', async (context) => {
  const net = await network(() => world.server.url);
  context.after(net.close);
  const pages = await world.pair(context, world.page('battle', TETRIS, { from: net }));
  const [ana, bo] = pages;
  await start(pages);
  net.isDown = true;
  await topOut(ana);
  await all([bo], (ticks) => window.game().record.ticks > ticks + 30, await ticksOn(ana));
  await topOut(bo);
  for (const page of pages) assert.equal(await page.evaluate(() => window.game().status), 'playing');
  net.isDown = false;
  await over(pages);
  assert.deepEqual(await Promise.all(pages.map(endingsOn)), [[['lose', 'top-out']], [['win', 'opponent-top-out']]]);
  const [{ record }] = await heard(bo, 'game-over');
  assert.equal(verify(record, record.options).outcome, 'win');
  assert.match(await cardOn(bo), /You win/);
});

test('a battle that is played with no connection is whole after a reload, and its end waits for the server', async (context) => {
  const { net, ana, bo } = await battleOverNetwork(context);
  async function reloadOffline(play) {
    net.isDown = true;
    net.cut();
    await says(bo, 'Connection lost.');
    await play();
    const played = await ownMovesOn(bo);
    await bo.reload();
    net.isDown = false;
    await all([bo], () => window.game().kind === 'shared' && window.room().status !== 'waiting');
    assert.deepEqual(await ownMovesOn(bo), played);
  }
  await reloadOffline(() => act(bo, 'left', 'left', 'drop', 'right'));
  await all([ana], () => window.game().state.opponent.pieces === 1);

  // Ana's well has stopped earlier than Bo's will, so nobody can know yet who has lasted longer.
  const link = ana.url();
  await ana.goto('about:blank');
  await all([bo], () => window.room().players[0].presence === 'gone');
  await reloadOffline(() => topOut(bo));
  await says(bo, 'Player 1 has lost connection.');
  assert.deepEqual([await bo.evaluate(() => window.game().status), await endingsOn(bo)], ['playing', []]);
  await ana.goto(link);
  await over([ana, bo]);
  assert.deepEqual(await endingsOn(bo), [['lose', 'top-out']]);
});

test('a race with no clock, in Japanese, uses no try, wins no level and lists no score', async (context) => {
  const game = `<arcade-levels for="game"><arcade-level moves="9"></arcade-level><arcade-level moves="8"></arcade-level></arcade-levels>
    <arcade-scores for="game"></arcade-scores><arcade-share for="game"></arcade-share><stone-match id="game" persist tries="1"></stone-match>`;
  const scripts = `<script>document.documentElement.lang = 'ja'</script>${LOADER}`;
  const pages = await world.pair(context, world.page('swaps', game, { scripts }));
  const stored = () =>
    pages[0].evaluate(() => Object.entries(localStorage).filter(([key]) => !key.endsWith('arcade-room')));
  const before = await stored();
  await pressButton(pages[0], 'スタート');
  await reach(pages, 'playing');
  await Promise.all(pages.map(swapToTheEnd));
  await over(pages);
  await says(pages[1], '引き分けです。');
  assert.deepEqual(await stored(), before);
  assert.deepEqual(
    await pages[0].evaluate(() => [window.game().triesLeft, window.game().record.actions.length]),
    [1, 2],
  );
  assert.equal(await pages[1].$eval('arcade-share', (share) => share.matches(':state(notice)')), false);
  assert.equal(await pages[1].$eval('arcade-share >>> .sharing', ({ hidden }) => hidden), true);
});

test('a racer who only thinks is asked to move, and is not called offline', async (context) => {
  const pages = await world.pair(context, world.page('slow', '<stone-match></stone-match>'));
  await start(pages);
  await world.server.skip(8);
  await says(pages[1], 'Make a move, or the race can go on without you.');
  assert.match(await pages[1].$eval('arcade-room >>> [part=player]', ({ innerText }) => innerText), /Away/);
});

test('a player whose own connection goes silent is not told that the rival has gone', async (context) => {
  const { net, bo } = await battleOverNetwork(context);
  await bo.evaluate(() => {
    const { shadowRoot } = window.room();
    const note = () => (window.said += shadowRoot.querySelector('.headline').textContent);
    new MutationObserver(note).observe(shadowRoot, { subtree: true, characterData: true, childList: true });
  });
  net.isDown = true;
  await says(bo, 'Reconnecting');
  assert.doesNotMatch(await bo.evaluate(() => window.said), /has lost/);
});

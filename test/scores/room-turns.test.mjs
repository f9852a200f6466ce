import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { verify } from '../../dist/logic/index.js';
import { TABLES, enter, network } from '../../server/test/support/rooms.mjs';
import { until } from '../../server/test/support/servers.mjs';
import { launchFirefox } from '../support/firefox.mjs';
import { buttonNamed, pressButton, shows } from '../support/pages.mjs';
import { LOADER } from '../support/site-server.mjs';
import { says, violationsIn } from './campaign-support.mjs';
import {
  SCRIPTS,
  act,
  actionsOn,
  all,
  endingsOn,
  havePlayed,
  heard,
  reach,
  refusalOf,
  roomSite,
} from './room-support.mjs';

const WUZIFEI = '<wuzifei-board></wuzifei-board>';
const FOUR = '<four-in-a-row></four-in-a-row>';
const PHONE = { width: 320, height: 640, hasTouch: true, isMobile: true };

const world = await roomSite({
  tables: {
    blitz: { game: 'wuzifei-board', clock: '2s' },
    connect: { ...TABLES.four, clock: '60s' },
    hasty: { game: 'wuzifei-board', wait: 5 },
  },
});

async function slide(page, move, press = 'click') {
  await page.waitForFunction(() => !window.game().shadowRoot.querySelector('[aria-busy=true]'));
  for (const point of move.split('-')) await page[press](`wuzifei-board >>> [role=gridcell][aria-label^=${point}]`);
}

test('on a page that routes by its hash, the invitation keeps the route, and so does leaving', async (context) => {
  const [, bo] = await world.pair(context, `${world.page('duel', WUZIFEI)}#/play?tab=2`);
  assert.match(bo.url(), /#\/play\?tab=2&arcade=wuzifei-board&table=duel&room=\w+$/);
  assert.equal(await bo.evaluate(() => (window.room().leave(), location.hash)), '#/play?tab=2');
});

test('Invite, a link, a game by mouse and by thumb, a resignation, a replay and a rematch', async (context) => {
  const ana = await world.person(context, world.page('duel', '<wuzifei-board white="computer"></wuzifei-board>'));
  assert.deepEqual(await ana.evaluate(() => [window.room().status, window.room().players, localStorage.length]), [
    null,
    [],
    0,
  ]);
  await (await buttonNamed(ana, 'Invite a friend')).click();
  await reach([ana], 'waiting');
  // The computer may have opened the page's own game by then.
  const movesBefore = (await heard(ana, 'game-action')).length;
  await ana.type('arcade-room >>> [part=name]', '<i>Ana</i>\n');
  await ana.click('arcade-room >>> [part=link]');
  assert.deepEqual(await violationsIn(ana, 'arcade-room'), []);
  assert.equal(await refusalOf(ana, 'a1-a2'), 'not-begun');

  const link = await ana.$eval('arcade-room >>> [part=link]', ({ value }) => value);
  const bo = await world.person(context, `${link}).`, PHONE);
  const pages = [ana, bo];
  await reach(pages, 'playing');
  await all(pages, () => document.activeElement === window.game());
  await says(bo, '<i>Ana</i>');
  assert.deepEqual(await bo.evaluate(() => window.room().players.map(({ side, isYou }) => [side, isYou])), [
    ['white', false],
    ['black', true],
  ]);
  assert.deepEqual(
    [await refusalOf(bo, 'a1-a2'), await refusalOf(ana, 'undo'), await refusalOf(ana, 'ruling white x')],
    ['not-your-turn', 'not-allowed', 'not-allowed'],
  );
  const tools = await ana.$$eval('wuzifei-board >>> .panel :is(button, select)', (found) =>
    found.map(({ innerText }) => innerText),
  );
  assert.deepEqual(
    tools.filter((name) => /Undo|Hint|Draw|Resign|Play/.test(name)),
    [],
  );

  await slide(ana, 'a1-a2');
  await havePlayed([bo], ['a1-a2']);
  await slide(bo, 'e5-e4', 'tap');
  await havePlayed(pages, ['a1-a2', 'e5-e4']);
  assert.deepEqual(await violationsIn(bo, 'arcade-room'), []);
  await pressButton(bo, 'Resign');
  await says(bo, 'This will count as a loss.');
  await bo.keyboard.press('Tab');
  await bo.keyboard.press('Enter');
  await all(pages, () => window.heard.some(({ type }) => type === 'game-over'));
  const [[won], [lost]] = await Promise.all(pages.map((page) => heard(page, 'game-over')));
  assert.deepEqual([won.outcome, lost.outcome, lost.reason], ['win', 'lose', 'resigned']);
  assert.equal(verify(won.record, won.record.options).outcome, 'win');
  assert.deepEqual(
    (await heard(ana, 'game-action')).slice(movesBefore).map(({ source }) => source),
    ['player', 'remote', 'remote'],
  );

  await pressButton(bo, 'Watch replay');
  await all([bo], () => window.game().kind === 'replay');
  // The end screen lets the last presses of a game go by.
  await ana.waitForFunction(() => !window.game().shadowRoot.getAnimations().length);
  await ana.keyboard.press('Enter');
  await says(bo, '<i>Ana</i> would like a rematch.');
  await pressButton(bo, 'Rematch');
  await reach(pages, 'playing');
  await act(bo, 'b1-b2');
  await havePlayed(pages, ['b1-b2']);
  assert.deepEqual(await ana.evaluate(() => window.room().players.map(({ side, wins }) => [side, wins])), [
    ['black', 1],
    ['white', 0],
  ]);
  assert.deepEqual(
    [...new Set((await heard(ana, 'room-change')).map(({ status }) => status))],
    ['waiting', 'playing', 'over'],
  );
});

test('four in a row, between Chromium and Firefox, ends in an agreed draw with a latecomer watching', async (context) => {
  const firefox = await launchFirefox();
  const pages = await world.pair(context, world.page('four', FOUR), { browser: firefox });
  context.after(() => firefox.close());
  const [ana, bo] = pages;
  await all(pages, () => window.room().status === 'playing' && document.activeElement === window.game());
  await ana.keyboard.press('Enter');
  await havePlayed(pages, ['3']);
  const cy = await world.person(context, ana.url());
  await says(cy, 'so you’re watching');
  await bo.keyboard.press('ArrowLeft');
  await bo.keyboard.press('Enter');
  await havePlayed([ana, bo, cy], ['3', '2']);
  assert.equal(await refusalOf(cy, '3'), 'watching');

  await pressButton(ana, 'Offer a draw');
  await pressButton(bo, 'Decline');
  await says(ana, 'The draw was declined.');
  await act(ana, '3');
  await havePlayed(pages, ['3', '2', '3']);
  await pressButton(bo, 'Offer a draw');
  await pressButton(ana, 'Accept');
  await says(cy, 'This game is over. It’s a draw.');
  await all([ana, bo, cy], () => window.game().result);
  const results = await Promise.all(
    [ana, bo, cy].map((page) => page.evaluate(() => window.game().verify(window.game().record).outcome)),
  );
  assert.deepEqual([results, await heard(cy, 'game-over')], [['draw', 'draw', 'draw'], []]);
});

test('reloads, a second tab, a lost connection and a restart lose no move and repeat none', async (context) => {
  const net = await network(() => world.server.url);
  context.after(net.close);
  const pages = await world.pair(context, world.page('duel', WUZIFEI, { from: net }));
  const [ana, bo] = pages;
  const moves = ['a1-a2', 'e5-e4', 'b1-b2', 'd5-d4', 'a2-a3'];
  await reach(pages, 'playing');
  await act(ana, moves[0]);
  await havePlayed(pages, moves.slice(0, 1));
  await Promise.all(pages.map((page) => page.reload()));
  await havePlayed(pages, moves.slice(0, 1));

  net.isDown = true;
  net.cut();
  await act(bo, moves[1]);
  await says(bo, 'Connection lost.');
  net.isDown = false;
  await havePlayed(pages, moves.slice(0, 2));

  await world.server.stop();
  await act(ana, moves[2]);
  await world.start();
  await havePlayed(pages, moves.slice(0, 3));

  const tab = await bo.openTab(bo.url());
  await havePlayed([tab], moves.slice(0, 3));
  // Both tabs move at once, and the one that comes second takes its move back.
  net.delay = () => 300;
  await act(tab, moves[3]);
  await act(bo, 'c5-c4');
  await all([ana], () => window.game().record.actions.length === 4);
  const played = await actionsOn(ana);
  await act(ana, moves[4]);
  await havePlayed([ana, bo, tab], [...played, moves[4]]);
  assert.equal((await ana.evaluate(() => window.room().players)).length, 2);
});

test('a move that is made with no connection outlives a reload and a closed tab', async (context) => {
  const net = await network(() => world.server.url);
  context.after(net.close);
  const ana = await world.person(context, world.page('duel', WUZIFEI, { from: net }));
  const link = await ana.evaluate(() => window.room().invite());
  const bo = await world.person(context, world.page('duel', WUZIFEI) + new URL(link).hash);
  await reach([ana, bo], 'playing');
  net.isDown = true;
  net.cut();
  await says(ana, 'Connection lost.');
  await slide(ana, 'a1-a2');
  await havePlayed([ana], ['a1-a2']);
  await ana.reload();
  await says(ana, 'Still trying');
  const tab = await ana.openTab(link);
  await ana.close();
  net.isDown = false;
  await havePlayed([tab, bo], ['a1-a2']);
  assert.deepEqual(await tab.evaluate(() => JSON.parse(localStorage['arcade-elements:arcade-room']).unconfirmed), {});
});

test('on a phone, in Arabic and with a skin of wide letters, the scoreboard says in full that the connection is lost', async (context) => {
  const net = await network(() => world.server.url);
  context.after(net.close);
  const scripts = `<script>Object.assign(document.documentElement, { lang: 'ar', dir: 'rtl' })</script>${LOADER}`;
  const url = world.page('duel', '<wuzifei-board skin="neon"></wuzifei-board>', { from: net, scripts });
  const [, bo] = await world.pair(context, url, PHONE);
  await reach([bo], 'playing');
  net.isDown = true;
  net.cut();
  const figure = await shows(bo, 'wuzifei-board > [slot=stat]', 'غير متصل');
  await all([bo], (node) => getComputedStyle(node).fontFamily.includes('monospace'), figure);
  assert.equal(await figure.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), 0);
});

test('a winning move that comes after the clock has run out gives one game-over, and that a loss', async (context) => {
  const net = await network(() => world.server.url);
  context.after(net.close);
  const ana = await world.person(context, world.page('connect', FOUR, { from: net, scripts: SCRIPTS.four }));
  const { hash } = new URL(await ana.evaluate(() => window.room().invite()));
  const bo = await world.person(context, world.page('connect', FOUR, { scripts: SCRIPTS.four }) + hash);
  const [pages, moves] = [[ana, bo], [...'121212']];
  await reach(pages, 'playing');
  for (const [index, move] of moves.entries()) {
    await act(pages[index % 2], move);
    await havePlayed(pages, moves.slice(0, index + 1));
  }
  net.isDown = true;
  await act(ana, '1');
  await world.server.skip(61);
  await reach([bo], 'over');
  net.isDown = false;
  await all(pages, () => window.room().status === 'over' && window.game().matches(':state(over)'));
  assert.deepEqual(await Promise.all(pages.map(endingsOn)), [[['lose', 'timeout']], [['win', 'timeout']]]);
});

test('the inviter may be gone while the friend arrives, and a clock then runs out', async (context) => {
  const ana = await world.person(context, world.page('blitz', WUZIFEI));
  const link = await ana.evaluate(() => window.room().invite());
  await ana.goto('about:blank');
  const bo = await world.person(context, link);
  await says(bo, 'Offline');
  await ana.goto(link);
  await reach([ana, bo], 'playing');
  await act(ana, 'a1-a2');
  await havePlayed([bo], ['a1-a2']);
  await act(bo, 'e5-e4');
  await says(ana, 'Player 2 won. A player ran out of time.');
  await shows(bo, 'wuzifei-board', 'You win');
  const [{ outcome, reason }] = await heard(bo, 'game-over');
  assert.deepEqual([outcome, reason], ['win', 'timeout']);
});

test('a player who has gone is told of, and loses when the win is claimed', async (context) => {
  const [ana, bo] = await world.pair(context, world.page('hasty', WUZIFEI));
  await reach([ana, bo], 'playing');
  await act(ana, 'a1-a2');
  await havePlayed([bo], ['a1-a2']);
  await act(bo, 'e5-e4');
  await havePlayed([ana], ['a1-a2', 'e5-e4']);
  await bo.close();
  await says(ana, 'Player 2 has lost connection. After 5 seconds you can claim the win.');
  await pressButton(ana, 'Claim the win');
  await says(ana, 'You won. A player didn’t come back in time.');
});

test('in a game of turns with a clock, both pages play every throw at the same tick', async (context) => {
  const net = await network(() => world.server.url);
  context.after(net.close);
  net.delay = () => 60;
  const pages = await world.pair(context, world.page('toss', '<wind-toss></wind-toss>', { from: net }));
  for (let count = 0; count < 4; count++) {
    const page = pages[count % 2];
    await all(
      [page],
      (landed) => window.room().status === 'playing' && window.game().state.landings.length === landed,
      count,
    );
    await act(page, 'throw');
  }
  await all(pages, () => window.room().status === 'over' && window.game().result);
  const [first, second] = await Promise.all(
    pages.map((page) => page.evaluate(() => [window.game().record.actions, window.game().state.landings])),
  );
  assert.deepEqual(first, second);
  assert.equal(first[1].length, 4);
});

test("a room leaves the visitor's own game and storage as they were, whatever the page asks of the game", async (context) => {
  const scripts = ['wuzifei-board', 'arcade-room']
    .map((name) => `<script src="/dist/standalone/${name}.js"></script>`)
    .join('');
  const url = world.page('duel', '<wuzifei-board persist black="human" ply-limit="50"></wuzifei-board>', { scripts });
  const ana = await world.person(context, url);
  await act(ana, 'c1-c2', 'c5-c4');
  const stored = () => ana.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes('wuzifei')));
  const before = await stored();
  const bo = await world.person(context, await ana.evaluate(() => window.room().invite()));
  await reach([ana, bo], 'playing');
  await act(ana, 'a1-a2');
  await ana.evaluate(() => ['reset', 'pause', 'practice', 'start'].forEach((name) => window.game()[name]()));
  await havePlayed([bo], ['a1-a2']);
  await act(bo, 'resign black');
  await reach([ana], 'over');
  assert.deepEqual(
    await ana.evaluate(() => [window.game().plyLimit, window.game().lastGame, window.game().result.outcome]),
    [0, null, 'win'],
  );

  await pressButton(ana, 'Leave the room');
  await says(bo, 'Everyone else has left.');
  assert.deepEqual([await actionsOn(ana), await stored(), ana.url()], [['c1-c2', 'c5-c4'], before, url]);
  assert.equal(before.length, 1);
});

test('a freed seat, and a mistyped, full or expired room, are explained', async (context) => {
  const [ana, bo] = await world.pair(context, world.page('four', FOUR));
  const link = ana.url();
  await pressButton(ana, 'Free up Player 2’s seat');
  await says(bo, 'You’ve been removed from your seat.');
  await pressButton(bo, 'Take a seat');
  await reach([ana, bo], 'playing');

  const cy = await world.person(context, link.slice(0, -3));
  await says(cy, 'This room doesn’t exist.');
  for (let count = 0; count < 50; count++) await enter(world.server, 'four', link.slice(-14));
  await cy.goto(link);
  await says(cy, 'This room is full');
  await ana.evaluate(() => {
    document.body.style.height = '9000px';
    scrollTo(0, 5000);
  });
  await world.server.skip(25 * 3600);
  await says(ana, 'This room has expired.');
  assert.equal(await ana.evaluate(() => scrollY), 5000);
  assert.deepEqual(await ana.evaluate(() => [window.room().status, window.game().kind]), [null, 'own']);
  await pressButton(ana, 'Invite a friend');
  await reach([ana], 'waiting');
});

test("a table of another game, and a server that does not know the page's origin, are named", async (context) => {
  const ana = await world.person(context, world.page('four', WUZIFEI, { scripts: LOADER }));
  const invite = () =>
    ana.evaluate(() =>
      window
        .room()
        .invite()
        .catch(({ code }) => code),
    );
  assert.equal(await invite(), 'wrong-game');
  await says(ana, 'This room is for another game');
  await ana.goto(ana.url().replace('127.0.0.1', 'localhost'));
  await says(ana, "is not among this server's origins");
});

test('the identity that the first release of rooms stored keeps its seat and its name', async (context) => {
  const golden = readFileSync('test/golden/arcade-room.json', 'utf8');
  const ana = await world.person(context, world.page('duel', WUZIFEI));
  await ana.evaluate((text) => localStorage.setItem('arcade-elements:arcade-room', text), golden);
  const link = await ana.evaluate(() => window.room().invite());
  const { you, room } = await enter(world.server, 'duel', link.slice(-14), { player: JSON.parse(golden).player });
  assert.deepEqual([you, room.seats[0].name], [1, 'Zoë']);
});

test('stored moves are played, unless the game has taken another course or the rules refuse them', async (context) => {
  const golden = readFileSync('test/golden/arcade-room-moves.json', 'utf8');
  const [ana, bo] = await world.pair(context, world.page('duel', WUZIFEI));
  const link = ana.url();
  async function reloadWith(text) {
    await ana.evaluate(
      (stored) => {
        const key = 'arcade-elements:arcade-room';
        localStorage[key] = JSON.stringify({ ...JSON.parse(stored), player: JSON.parse(localStorage[key]).player });
      },
      text.replace(/"\w{14} /, `"${link.slice(-14)} `),
    );
    await ana.reload();
    await reach([ana], 'playing');
    return actionsOn(ana);
  }
  await reach([ana, bo], 'playing');
  assert.deepEqual(await reloadWith(golden.replace('a1-a2', 'a1-e5')), []);
  assert.deepEqual(await reloadWith(golden.replace('"round":1', '"round":2')), []);
  assert.deepEqual(await reloadWith(golden), ['a1-a2']);
  await havePlayed([bo], ['a1-a2']);
  await act(bo, 'e5-e4');
  await havePlayed([ana], ['a1-a2', 'e5-e4']);
  assert.deepEqual(await reloadWith(golden.replace('a1-a2', 'b1-b2')), ['a1-a2', 'e5-e4']);
});

test('a game inside a room, a share button or a list is shown, and a room inside its game is a named mistake', async (context) => {
  const tags = ['arcade-room', 'arcade-share', 'arcade-scores'];
  const around = tags.map((tag) => `<${tag}>${WUZIFEI}</${tag}>`).join('');
  const ana = await world.person(context, world.page('duel', WUZIFEI), { height: 3000 });
  const seen = await ana.evaluate(
    async (markup, names) => {
      document.body.insertAdjacentHTML('beforeend', markup);
      await Promise.all(names.map((tag) => customElements.whenDefined(tag)));
      await Promise.all([...document.querySelectorAll(names)].map((widget) => widget.updateComplete));
      return [...document.querySelectorAll(`:is(${names}) > wuzifei-board`)].map((game) => game.checkVisibility());
    },
    around,
    tags,
  );
  assert.deepEqual(seen, [true, true, true]);
  const mistake = await ana.evaluate(() => {
    const [game, room] = [window.game(), document.createElement('arcade-room')];
    const told = new Promise((resolve) => room.addEventListener('game-error', ({ detail }) => resolve(detail.message)));
    game.append(Object.assign(room, { slot: 'extra' }));
    return told;
  });
  assert.match(mistake, /must stand after its game/);
});

test('the second tap of a double answers no question, and Escape takes the question back', async (context) => {
  const [, bo] = await world.pair(context, world.page('duel', WUZIFEI), { ...PHONE, height: 1000 });
  await reach([bo], 'playing');
  const { x, y } = await (await buttonNamed(bo, 'Resign')).clickablePoint();
  // The times are given, so that a busy machine cannot pull the two taps apart.
  const [input, now] = [await bo.createCDPSession(), Date.now() / 1000];
  async function tapAt(timestamp) {
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
  }
  await bo.evaluate(() => addEventListener('click', (event) => (window.clicked = event.composedPath()[0]), true));
  await tapAt(now);
  await says(bo, 'This will count as a loss.');
  await tapAt(now + 0.2);
  await all([bo], () => window.clicked.matches('[role=alertdialog] .primary'));
  assert.ok(await bo.$('arcade-room >>> [role=alertdialog]'));
  await bo.focus('arcade-room >>> [role=alertdialog] button');
  await bo.keyboard.press('Escape');
  await buttonNamed(bo, 'Offer a draw');
  assert.equal(await bo.evaluate(() => window.room().status), 'playing');
});

test('a friend on a phone sees that the link is cut, or that the inviter has left', async (context) => {
  const ana = await world.person(context, world.page('duel', WUZIFEI));
  const link = await ana.evaluate(() => window.room().invite());
  const bo = await world.person(context, link.slice(0, -3), { ...PHONE, height: 480 });
  await says(bo, 'This room doesn’t exist.');
  await all([bo], () => window.room().getBoundingClientRect().bottom <= innerHeight + 1);
  const watcher = await enter(world.server, 'duel', link.slice(-14), { isVisible: false });
  await pressButton(ana, 'Leave the room');
  await until(() => !watcher.room.seats.length);
  await bo.goto(link);
  await says(bo, 'Everyone else has left.');
});

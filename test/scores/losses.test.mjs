// No try, ticket or score is lost to the network, a reload, full storage or the page.
import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { sign } from '../../server/test/support/servers.mjs';
import { buttonNamed, ending, pressButton, shows, swapToTheEnd } from '../support/pages.mjs';
import { LOADER } from '../support/site-server.mjs';
import { begin, giveName, prepare, read, rows, scoreSite, stones, stonesTag, stored } from './support.mjs';

const once = stones({ tries: 1 });
const daily = stones({ daily: 'UTC' });
const world = await scoreSite({
  ...{ full: stones(), lost: once, slow: once, form: once, closed: once, auto: once, broken: once, gate: stones() },
  ...{
    two: daily,
    first: once,
    second: once,
    guest: stones(),
    idle: stones(),
    unseen: once,
    remount: once,
    twins: once,
    other: stones(),
    old: stones(),
    down: stones(),
    released: stones(),
  },
});
const { site, gateway, open, scores, ticketsOf } = world;

afterEach(() => {
  gateway.meddle = (_, pass) => pass();
  site.fails = () => false;
});

async function finishAs(page, name) {
  await swapToTheEnd(page);
  await giveName(page, name);
  return stored(page);
}

test('with storage full, a new visitor plays, and the win is posted', () =>
  open(stonesTag() + scores('full'), async (page, problems) => {
    await page.evaluate(() => {
      for (let size = 2 ** 22, count = 0; size >= 1; count++) {
        try {
          localStorage.setItem(String.fromCharCode(0x4e00 + count), 'x'.repeat(size - 1));
        } catch {
          size /= 2;
        }
      }
    });
    await begin(page);
    await finishAs(page, 'Ann');
    await page.waitForSelector('arcade-scores >>> [part~=own]', { visible: true });
    assert.deepEqual(
      problems.splice(0).map((problem) => /Nothing can be saved/.test(problem)),
      [true, true],
    );
  }));

test('a lost reply costs no try, and a new request does', () =>
  open(stonesTag('') + scores('lost', '', gateway), async (page) => {
    gateway.meddle = async ({ route }, pass) => {
      const answer = await pass();
      return route === 'POST games' ? null : answer;
    };
    await pressButton(page, 'Play');
    await shows(page, 'stone-match', 'isn’t responding');
    gateway.meddle = (_, pass) => pass();
    await page.reload();
    await begin(page);
    await finishAs(page, 'Bo');
    await pressButton(page, 'Play again');
    await shows(page, 'stone-match', 'no tries left');
    assert.equal(await ticketsOf('lost'), 1);
  }));

test('a slow deal and a reload cost no try, nor does a reload in mid-game without persist', () =>
  open(stonesTag('') + scores('slow', '', gateway), async (page) => {
    gateway.meddle = ({ route }, pass) => sleep(route === 'POST games' ? 3200 : 0).then(pass);
    await pressButton(page, 'Play');
    await page.waitForFunction(() => document.querySelector('stone-match').currentDeal);
    assert.equal(await read(page, 'status'), 'ready');
    gateway.meddle = (_, pass) => pass();
    await page.reload();
    await begin(page);
    await page.reload();
    await begin(page, 'Resume');
    await finishAs(page, 'Cy');
  }));

test("a form's value is there after a reload", () =>
  open(`<form>${stonesTag('name="record" required')}</form>${scores('form')}`, async (page) => {
    await begin(page);
    await finishAs(page, 'Di');
    const { record } = await ending(page);
    await page.reload();
    await page.waitForSelector('arcade-scores >>> [part~=own]', { visible: true });
    assert.deepEqual(JSON.parse(await page.$eval('form', (form) => new FormData(form).get('record'))), record);
    assert.equal(await page.evaluate(() => window.stored), undefined);
  }));

test('a game that ends as the page is closed is posted on the next visit', () =>
  open(stonesTag() + scores('closed'), async (page) => {
    await begin(page);
    await page.$eval('stone-match', (game) => {
      addEventListener('game-over', (event) => event.stopPropagation(), true);
      while (!game.result) game.act(game.state.swaps[0]);
    });
    await page.reload();
    await giveName(page, 'Ed');
    await stored(page);
  }));

test("two games on one board, with one day's seed, each keep their ticket", () =>
  open(stonesTag('persist="first"') + scores('two'), async (page) => {
    await begin(page);
    const other = await page.browserContext().newPage();
    await prepare(other);
    await other.goto(site.page(LOADER + stonesTag('persist="second"') + scores('two')));
    await begin(other);
    const first = await finishAs(other, 'Flo');
    await page.bringToFront();
    await swapToTheEnd(page);
    assert.notEqual((await stored(page)).id, first.id);
  }));

test('a game stays with the board that dealt it', () =>
  open(stonesTag('') + scores('first'), async (page) => {
    const turnTo = (board) =>
      page.$eval('arcade-scores', (widget, name) => (widget.src = widget.src.replace(/\w+\/$/, `${name}/`)), board);
    await begin(page);
    await turnTo('second');
    await begin(page);
    await finishAs(page, 'Nat');
    await turnTo('first');
    await begin(page, 'Resume');
    await swapToTheEnd(page);
    await stored(page);
    assert.equal((await world.query("select id from scores where board in ('first', 'second')")).length, 2);
  }));

test('a score that waits for a name is still posted after the visitor signs in', () =>
  open(stonesTag() + scores('guest'), async (page) => {
    await begin(page);
    await swapToTheEnd(page);
    await buttonNamed(page, 'Enter your name');
    await page.$eval('arcade-scores', (widget, token) => (widget.player = token), sign({ sub: 'oz' }));
    await page.waitForSelector('stone-match:state(ready)');
    await giveName(page, 'Oz');
    await shows(page, 'arcade-scores >>> [part~=row]', 'Oz');
  }));

test('autostart asks for no ticket until the game is in sight', () =>
  open(`<div style="height: 1500px"></div>${stonesTag('autostart')}${scores('unseen')}`, async (page) => {
    await shows(page, 'arcade-scores', 'No scores yet');
    await sleep(500);
    assert.equal(await ticketsOf('unseen'), 0);
    await page.$eval('stone-match', (game) => game.scrollIntoView());
    await page.waitForFunction(() => document.querySelector('stone-match:state(playing)')?.currentDeal);
  }));

test('a widget that is made anew keeps a press and a ticket', () =>
  open(stonesTag('') + scores('remount', '', gateway), async (page) => {
    const remount = () =>
      page.$eval('arcade-scores', async (old) => {
        old.remove();
        await new Promise(requestAnimationFrame);
        document.body.append(old.cloneNode());
      });
    gateway.meddle = ({ route }, pass) => (route === 'POST games' ? remount().then(pass) : pass());
    await begin(page);
    await remount();
    await finishAs(page, 'Gus');
  }));

test('of several widgets on one game the first deals, and each may leave', () =>
  open(stonesTag() + scores('twins') + scores('twins') + scores('other'), async (page) => {
    await shows(page, 'arcade-scores:last-of-type', 'No scores yet');
    await begin(page);
    await page.$eval('arcade-scores', (first) => first.remove());
    await finishAs(page, 'Hal');
    await page.waitForSelector('arcade-scores >>> [part~=own]', { visible: true });
    await page.$eval('arcade-scores:last-of-type', (last) => last.remove());
    await pressButton(page, 'Play again');
    await shows(page, 'stone-match', 'no tries left');
    assert.deepEqual([await ticketsOf('twins'), await ticketsOf('other'), (await rows(page)).length], [1, 0, 1]);
  }));

test('a widget whose game is far down the page leaves an earlier game alone', () =>
  open(`<dice-craps></dice-craps><div style="height: 9000px"></div>${stonesTag()}${scores('other')}`, async (page) => {
    await page.waitForSelector('arcade-scores:defined');
    await pressButton(page, 'Roll');
    const facts = await page.$eval('dice-craps', ({ status, dealer }) => [status, dealer]);
    assert.deepEqual([await page.$('stone-match:defined'), facts], [null, ['playing', null]]);
    await page.$eval('stone-match', (game) => game.scrollIntoView());
    await page.waitForFunction(() => document.querySelector('stone-match').dealer?.player === '');
  }));

for (const script of [LOADER, '<script src="/dist/standalone/all.js"></script>']) {
  test(`a game with autostart is dealt by the server, through ${script.match(/\w+\.js/)}`, () =>
    open(
      '',
      async (page) => {
        await page.waitForFunction(() => document.querySelector('stone-match:state(playing)')?.currentDeal?.ticket);
        await sleep(600);
        await finishAs(page, 'Ida');
      },
      site.page(script + stonesTag('autostart tries="1"') + scores('auto')),
    ));
}

test('while the widget fails to load, the visitor is told before playing, and a press waits for it', () => {
  site.fails = (path) => path.includes('/arcade-scores');
  return open(stonesTag() + scores('broken'), async (page) => {
    await pressButton(page, 'Play');
    await shows(page, 'stone-match', 'wouldn’t be ranked');
    assert.equal(await read(page, 'status'), 'ready');
    await pressButton(page, 'Play without ranking');
    await page.waitForSelector('stone-match:state(practice):state(playing)');

    await page.reload();
    await pressButton(page, 'Play');
    await buttonNamed(page, 'Starting…');
    site.fails = () => false;
    await page.waitForSelector('stone-match:state(playing)');
    await sleep(600);
    await finishAs(page, 'Jo');
  });
});

test("a score outlasts a gateway's refusals, and Retry-After is obeyed", () =>
  open(stonesTag() + scores('gate', '', gateway), async (page, problems) => {
    const answers = [
      { status: 429, headers: { 'retry-after': '5' }, body: '{"code":"throttled"}' },
      { status: 404, body: '{"code":"not-found","message":"There is no board"}' },
      { status: 403, body: '<h1>Forbidden</h1>' },
      { status: 200, body: '{}' },
    ];
    const times = [];
    await begin(page);
    await swapToTheEnd(page);
    gateway.meddle = ({ route }, pass) =>
      (route === 'POST scores' && times.push(Date.now()) && answers.shift()) || pass();
    await giveName(page, 'Kim');
    await shows(page, 'arcade-scores', 'Your score is saved');
    while (!(await page.evaluate(() => window.stored))) {
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await sleep(200);
    }
    assert.equal(times.length, 5);
    assert.ok(times[1] - times[0] >= 4900, 'It did not wait');
    assert.match(problems.splice(0).join(), /src: There is no board/);
  }));

test('a game that was saved with its ticket kept apart is still ranked', () =>
  open(stonesTag() + scores('released'), async (page) => {
    await begin(page);
    const [{ ticket }, { seed }] = [await read(page, 'currentDeal'), await read(page, 'record')];
    const url = `${world.server.url}/boards/released`;
    const boards = { [url]: { open: { ticket, seed }, unsent: [] } };
    await page.evaluateOnNewDocument(
      (kept) => {
        const saves = JSON.parse(localStorage['arcade-elements:stone-match:']);
        delete saves.games[0].deal;
        saves.games[0].slot = saves.games[0].slot.replace(/"@source":"[^"]*",/, '');
        localStorage['arcade-elements:stone-match:'] = JSON.stringify(saves);
        const { player } = JSON.parse(localStorage['arcade-elements:arcade-scores']);
        localStorage['arcade-elements:arcade-scores'] = JSON.stringify({ format: 1, lists: {}, player, ...kept });
      },
      { name: 'Lu', boards },
    );
    await page.reload();
    await begin(page, 'Resume');
    await swapToTheEnd(page);
    await stored(page);
  }));

test('a ticket that has run out while it waited for a press is replaced', () =>
  open(stonesTag() + scores('idle', '', gateway), async (page) => {
    gateway.meddle = ({ route }, pass) => sleep(route === 'POST games' ? 3200 : 0).then(pass);
    await pressButton(page, 'Play');
    await page.waitForFunction(() => document.querySelector('stone-match').currentDeal);
    gateway.meddle = (_, pass) => pass();
    await world.server.skip(3700);
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 3700_000;
    });
    await begin(page);
    await finishAs(page, 'Pat');
  }));

test('a saved game whose ticket has run out says so before it goes on', () =>
  open(stonesTag() + scores('old'), async (page) => {
    await begin(page);
    await world.server.skip(3700);
    await page.reload();
    await shows(page, 'stone-match [data-notice]', 'too long ago to be ranked');
    await pressButton(page, 'Resume');
    await shows(page, 'stone-match [slot=stat]', 'Ranked');
    await pressButton(page, 'Menu');
    await pressButton(page, 'New game');
    await page.waitForSelector('stone-match >>> [role=alertdialog]', { visible: true });
    await begin(page, 'New game');
    assert.equal(await page.$('stone-match [slot=stat]'), null);
  }));

test('a score outlasts an outage that is longer than the allowance', () =>
  open(stonesTag() + scores('down'), async (page) => {
    await world.server.stop();
    await world.start({ at: new Date(Date.now() + 8000_000).toISOString() });
    await begin(page);
    await world.server.stop();
    await swapToTheEnd(page);
    await giveName(page, 'Mo');
    await shows(page, 'arcade-scores', 'Your score is saved');
    await world.start({ at: new Date(Date.now() + 9 * 3600_000).toISOString() });
    await page.reload();
    await stored(page);
  }));

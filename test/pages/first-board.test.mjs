// The loader paints a game's board before the kit has come, and fetches only the features that a page uses.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGame } from 'arcade-elements/logic';
import { pageVisitor, painted, pressButton, shows } from '../support/pages.mjs';
import { LOADER, serveSite } from '../support/site-server.mjs';

const site = await serveSite();
const visit = await pageVisitor();
const { parts } = site;
beforeEach(site.reset);

const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true };
const firstBoard = (page) => page.waitForSelector('#game:not(:defined) >>> canvas', { visible: true });
const inGame = (page, read, ...values) => page.$eval('#game', read, ...values);
const playable = (page) => painted(page, '#game');

/** Visits a page on which one part is held back. `use` is given a function that lets it come, and one that holds it again. */
function withHeld(part, markup, use, viewport) {
  let release;
  let held;
  const hold = () => (held = new Promise((resolve) => (release = resolve)));
  async function prepare(page) {
    hold();
    await page.setCacheEnabled(false);
    await page.setRequestInterception(true);
    page.on('request', async (request) => {
      if (request.url().includes(`/${part}.`)) await held;
      await request.continue();
    });
  }
  const address = site.page(LOADER + markup);
  return visit(address, (page) => use(page, () => release(), hold), viewport, { isStranger: true, prepare });
}

/** Where the board is, and its colours on a coarse grid. */
const look = (page) =>
  inGame(page, ({ shadowRoot }) => {
    const canvas = shadowRoot.querySelector('canvas');
    const small = new OffscreenCanvas(36, 36).getContext('2d');
    // A pixel that is all but clear may have any colour.
    small.fillRect(0, 0, 36, 36);
    small.imageSmoothingQuality = 'high';
    small.drawImage(canvas, 0, 0, 36, 36);
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return { box: [x, y, width, height], colors: [...small.getImageData(0, 0, 36, 36).data] };
  });

const furthest = (first, second) => Math.max(...first.map((value, index) => Math.abs(value - second[index])));

for (const [setup, viewport] of [
  ['bounce-box rules="juggle"'],
  ['dice-craps lang="de"', PHONE],
  ['dice-craps rules="casino" theme="dark"'],
  ['stone-match style="--arcade-tray: teal"', PHONE],
  ['stone-match rules="quest" daily tries="2"'],
  ['stone-match controls="none" style="width: 300px"'],
  ['tetris-well rules="modern"', PHONE],
  ['tetris-well rules="versus"'],
  ['wuzifei-board skin="neon"'],
  ['wuzifei-board orientation="black" persist'],
])
  test(`<${setup}> has its real board before the kit, and keeps it`, () =>
    withHeld(
      'kit',
      `<${setup} id="game"></${setup.split(' ')[0]}>`,
      async (page, release) => {
        await firstBoard(page);
        const before = await look(page);
        assert.ok(new Set(before.colors).size > 50, 'it is a picture');
        release();
        await playable(page);
        const after = await look(page);
        assert.ok(furthest(before.box, after.box) <= 1, `it moved from ${before.box} to ${after.box}`);
        assert.ok(
          furthest(before.colors, after.colors) < 40,
          `a colour changed by ${furthest(before.colors, after.colors)}`,
        );
      },
      viewport,
    ));

test('a first board waits for a skin that comes after it', () => {
  const releaseSkin = site.hold('skin-candy');
  return withHeld('kit', '<stone-match id="game" skin="candy"></stone-match>', async (page) => {
    await site.askedFor('stone-match');
    await sleep(400);
    assert.equal(await inGame(page, ({ shadowRoot }) => !!shadowRoot), false);
    releaseSkin();
    await firstBoard(page);
  });
});

/** The middle of a cell, as a place on the page. */
async function cellAt(page, columns, column, row) {
  const { x, y, width } = await (await firstBoard(page)).boundingBox();
  return [x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * width) / columns];
}

const actions = (page) => inGame(page, ({ record }) => record.actions.map(([, action]) => action));

test('taps on the first board make their move', () =>
  withHeld(
    'kit',
    '<wuzifei-board id="game" black="human"></wuzifei-board>',
    async (page, release) => {
      for (const row of [4, 3]) await page.touchscreen.tap(...(await cellAt(page, 5, 2, row)));
      release();
      await playable(page);
      assert.deepEqual(await actions(page), ['c1-c2']);
    },
    PHONE,
  ));

test('a drag that began on the first board ends on the element', () =>
  withHeld('kit', '<wuzifei-board id="game" black="human"></wuzifei-board>', async (page, release) => {
    const [from, to] = [await cellAt(page, 5, 2, 4), await cellAt(page, 5, 2, 3)];
    await page.mouse.move(...from);
    await page.mouse.down();
    release();
    await playable(page);
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
    assert.deepEqual(await actions(page), ['c1-c2']);
  }));

test('a key on the first board is played, does not scroll, and the keys stay with the game', () =>
  withHeld('kit', '<dice-craps id="game"></dice-craps><p style="height: 3000px">', async (page, release) => {
    await firstBoard(page);
    for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
    release();
    await playable(page);
    assert.deepEqual(await actions(page), ['roll']);
    assert.deepEqual(await inGame(page, (game) => [scrollY, game.shadowRoot.activeElement.part.value]), [0, 'board']);
  }));

const WELL = '<tetris-well id="game" rules="modern"></tetris-well>';
const drum = async (page) => {
  for (let press = 0; press < 30; press++) await page.keyboard.press('Space');
};

for (const [what, markup, then, status] of [
  ['starts a game that has a start screen', WELL, () => undefined, 'playing'],
  ['and impatient keys start it once, and make no move', WELL, drum, 'playing'],
  ['and keys spend no try', WELL.replace('rules', 'tries="1" rules'), drum, 'ready'],
  ['is forgotten once the visitor types elsewhere', `${WELL}<input>`, (page) => page.click('input'), 'ready'],
  [
    'is forgotten once the visitor scrolls on',
    `${WELL}<p style="height: 5000px">`,
    (page) => page.evaluate(() => scrollTo(0, 2000)),
    'ready',
  ],
  [
    'does nothing in a disabled fieldset',
    '<fieldset disabled><dice-craps id="game" name="r"></dice-craps></fieldset>',
    drum,
    'ready',
  ],
])
  test(`a click on the first board ${what}`, () =>
    withHeld('kit', markup, async (page, release) => {
      await (await firstBoard(page)).click();
      await then(page);
      const place = () => page.evaluate(() => [scrollY, document.activeElement.localName === 'input']);
      const before = await place();
      release();
      await playable(page);
      assert.deepEqual(
        [await inGame(page, (game) => game.status), await actions(page), await place()],
        [status, [], before],
      );
    }));

test('a saved game shows no other board first', () =>
  withHeld('kit', '<stone-match id="game" persist="k" moves="9"></stone-match>', async (page, release, hold) => {
    release();
    await playable(page);
    const record = await inGame(page, (game) => (game.act(game.state.swaps[0]), game.record));
    await page.evaluateOnNewDocument(() => {
      const { clearRect } = CanvasRenderingContext2D.prototype;
      window.painted = [];
      CanvasRenderingContext2D.prototype.clearRect = function (...box) {
        window.painted.push(this.canvas.getRootNode().host.record?.actions.length);
        clearRect.apply(this, box);
      };
    });
    hold();
    await page.reload();
    await page.waitForNetworkIdle({ idleTime: 200, concurrency: 1 });
    release();
    await playable(page);
    assert.deepEqual(await page.evaluate(() => [...new Set(window.painted)]), [1]);
    assert.equal(await inGame(page, (game) => game.record.seed), record.seed);
  }));

test('a level shows no other board first', () =>
  withHeld(
    'kit',
    '<arcade-levels><stone-match id="game"></stone-match><arcade-level columns="5"></arcade-level></arcade-levels>',
    async (page, release) => {
      await page.waitForNetworkIdle({ idleTime: 200, concurrency: 1 });
      assert.equal(await inGame(page, (game) => game.shadowRoot), null);
      release();
      await playable(page);
      assert.equal(await inGame(page, (game) => game.columns), 5);
    },
  ));

const ALWAYS = ['arcade', 'base', 'dice-craps', 'dice-craps-board', 'kit'];

for (const [attributes, more] of [
  ['controls="none"', []],
  ['', ['ending', 'menu']],
  ['persist', ['ending', 'menu', 'saving', 'store']],
  ['daily sound', ['days', 'ending', 'menu', 'store', 'synth']],
  ['autoplay', ['bot', 'ending', 'menu']],
  ['skin="paper"', ['ending', 'menu', 'skin-paper']],
])
  test(`<dice-craps ${attributes}> fetches only what it uses`, () =>
    withHeld('nothing', `<dice-craps id="game" ${attributes}></dice-craps>`, async (page) => {
      await playable(page);
      await page.waitForNetworkIdle({ idleTime: 200 });
      assert.deepEqual(parts(), [...ALWAYS, ...more].sort());
    }));

test('a script that waits for the tag finds the features of its markup at work', () =>
  withHeld('kit', '<dice-craps id="game" daily tries="2"></dice-craps>', async (page, release) => {
    const facts = inGame(page, async (game) => {
      await customElements.whenDefined('dice-craps');
      game.act('roll');
      return [game.record.seed === game.day, game.triesLeft, localStorage.length];
    });
    release();
    assert.deepEqual(await facts, [true, 1, 1]);
  }));

test('calls that follow an option whose part is on its way wait for it, in order', () =>
  withHeld('saving', '<dice-craps id="game"></dice-craps>', async (page, release) => {
    await playable(page);
    const played = createGame('dice-craps', { seed: 'lucky' });
    played.act('roll');
    await inGame(
      page,
      (game, record) => {
        game.persist = 'k';
        game.load(record);
        game.act('roll');
      },
      played.record,
    );
    assert.deepEqual(await actions(page), []);
    release();
    await inGame(page, (game) => game.updateComplete);
    const [{ record }] = await page.evaluate(() => JSON.parse(localStorage['arcade-elements:dice-craps:k']).games);
    assert.deepEqual([record.seed, record.actions.length], ['lucky', 2]);
  }));

test('a press of Play waits for a dealer whose part is on its way', () =>
  withHeld('dealing', '<tetris-well id="game"></tetris-well>', async (page, release) => {
    await playable(page);
    await inGame(page, (game) => void (game.dealer = () => ({ seed: 'dealt' })));
    await pressButton(page, 'Play');
    assert.equal(await inGame(page, (game) => game.status), 'ready');
    release();
    await page.waitForSelector('#game:state(playing)');
    assert.deepEqual(await inGame(page, (game) => [game.kind, game.record.seed]), ['dealt', 'dealt']);
  }));

test('properties that are set before the tag is defined are at work once it is', () =>
  withHeld('kit', '<dice-craps id="game"></dice-craps>', async (page, release) => {
    await inGame(page, (game) => {
      Object.assign(game, { daily: true, tries: 2 });
      window.facts = customElements
        .whenDefined('dice-craps')
        .then(() => [game.kind, game.record.seed === game.day, game.triesLeft]);
    });
    release();
    assert.deepEqual(await page.evaluate(() => window.facts), ['own', true, 2]);
  }));

test('a game that is under way can be paused while a part is on its way', () =>
  withHeld('saving', '<tetris-well id="game" autostart></tetris-well>', async (page) => {
    await page.waitForSelector('#game:state(playing)');
    await inGame(page, (game) => {
      game.persist = 'k';
      game.pause();
    });
    await shows(page, 'tetris-well', 'Paused');
  }));

test('while the part that counts tries fails, no game begins without it', () => {
  site.fails = (path) => path.includes('/days.');
  const use = async (page, problems) => {
    await playable(page);
    await inGame(page, (game) => void (game.tries = 1));
    while (!problems.some((problem) => problem.includes('"days" did not load'))) await sleep(20);
    await pressButton(page, 'Roll');
    assert.deepEqual(await actions(page), []);
    site.fails = () => false;
    await shows(page, 'dice-craps', '1 try left');
    assert.ok(problems.splice(0).every((problem) => /503|did not load/.test(problem)));
  };
  return visit(site.page(`${LOADER}<dice-craps id="game"></dice-craps>`), use, undefined, { isStranger: true });
});

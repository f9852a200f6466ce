// Each game, started from the gallery as first loaded, is whole on screen before anything runs.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import sirv from 'sirv';
import { listen } from '../../demo/files.mjs';
import { pageVisitor, pressButton, tags } from '../support/pages.mjs';

const { server, url } = await listen(sirv('.', { dev: true }), 0);
const visit = await pageVisitor();
after(() => server.close());

const SCREENS = ['320×568', '390×664', '844×390', '863×360', '932×430', '1366×657'];

/** The status, the place, and whatever part of the game is off the screen or outside its frame. */
const look = (game) =>
  game.evaluate(async (element) => {
    await new Promise(requestAnimationFrame);
    const frame = element.getBoundingClientRect();
    const astray = [element, ...element.shadowRoot.querySelectorAll('[part]')].filter((node) => {
      const { top, left, bottom, right, width } = node.getBoundingClientRect();
      const beyond = [-top, -left, bottom - Math.min(innerHeight, frame.bottom), right - innerWidth, frame.top - top];
      return width > 0 && !node.closest('.card') && Math.max(...beyond) > 1;
    });
    const board = element.shadowRoot.querySelector('canvas').getBoundingClientRect();
    return {
      status: element.status,
      top: frame.top,
      board: board.height,
      astray: astray.map((node) => `${node.localName} ${node.part}`),
    };
  });

for (const screen of SCREENS) {
  const [width, height] = screen.split('×').map(Number);
  const isPhone = width < 1000;
  test(`every game of the gallery starts in view at ${screen}`, () =>
    visit(
      `${url}/demo/index.html`,
      async (page) => {
        async function press(tag, name) {
          const button = await page.waitForSelector(`${tag} >>> button::-p-text(${name})`, { visible: true });
          // The visitor has scrolled just far enough to see the button.
          await button.evaluate((node) => node.scrollIntoView({ block: 'nearest' }));
          await (isPhone ? button.tap() : button.click());
        }
        for (const tag of tags) {
          const game = await page.$(tag);
          await press(tag, 'Play it yourself');
          const before = await look(game);
          assert.deepEqual([before.status, before.astray], ['ready', []], tag);
          assert.ok(before.board > 170, `${tag} has a board of ${before.board} px`);
          if (!(await game.$('>>> [part=card]'))) continue;
          // Long enough that the press is not the rest of a double click.
          await new Promise((resolve) => setTimeout(resolve, 500));
          await press(tag, 'Play');
          assert.deepEqual(await look(game), { ...before, status: 'playing' }, tag);
        }
      },
      { width, height, isMobile: isPhone, hasTouch: isPhone },
    ));
}

test("a double click on the gallery's craps takes the game over, and no more", () =>
  visit(`${url}/demo/index.html`, async (page) => {
    const button = await page.waitForSelector('dice-craps >>> button::-p-text(Play it yourself)', { visible: true });
    await button.click({ count: 2, delay: 40, offset: { x: 30, y: 15 } });
    assert.deepEqual(await page.$eval('dice-craps', ({ status, record }) => [status, record.actions]), ['ready', []]);
  }));

test('the gallery has a mode for every rule set, and Set it up opens the one on show', () =>
  visit(`${url}/demo/index.html`, async (page) => {
    const attributesOf = (game) => game.getAttributeNames().map((name) => [name, game.getAttribute(name)]);
    for (const tag of tags) {
      const { schema } = await import(`../../dist/logic/${tag}/options.js`);
      const card = await page.$(`[data-game=${tag}]`);
      const shown = new Set();
      for (const mode of await card.$$('.choices button')) {
        await mode.click();
        const [game, ...linked] = new URLSearchParams(await card.$eval('a', ({ search }) => search));
        assert.deepEqual(game, ['game', tag]);
        assert.deepEqual(await card.$eval(tag, attributesOf), [...linked, ['autoplay', '']]);
        shown.add(await card.$eval(tag, ({ rules }) => rules));
      }
      assert.deepEqual(shown, new Set(schema.rules.choices));
    }
  }));

test('a change of mode asks before it ends a game, and keeps the options that the visitor chose', () =>
  visit(`${url}/demo/index.html`, async (page) => {
    const tab = (name) => page.click(`[data-game=tetris-well] .choices ::-p-text(${name})`);
    const answer = async (name) => {
      await page.click(`dialog[open] button::-p-text(${name})`);
      await page.waitForSelector('dialog.question', { hidden: true });
    };
    const game = () => page.$eval('tetris-well', ({ kind, lines, ghost }) => ({ kind, lines, ghost }));
    await page.$eval('tetris-well', (well) => well.start());
    await pressButton(page, 'Menu');
    const ghost = await page.waitForSelector('tetris-well >>> [part=menu] label::-p-text(lands) input', {
      visible: true,
    });
    await ghost.evaluate((box) => box.click());
    await page.keyboard.press('Escape');
    await page.$eval('tetris-well', (well) => well.act('drop'));
    const before = await game();
    assert.deepEqual([before.kind, before.ghost], ['own', false]);

    await tab('Marathon');
    await tab('Sprint');
    assert.equal(await page.$eval('tetris-well', ({ status }) => status), 'paused');
    await answer('Keep playing');
    await page.waitForSelector('tetris-well:state(playing):focus', { visible: true });
    assert.deepEqual(await game(), before);
    await tab('Sprint');
    await answer('Switch');
    await page.waitForSelector('tetris-well[lines]');
    assert.deepEqual(await game(), { kind: 'bot', lines: 40, ghost: false });
    await tab('Marathon');
    assert.deepEqual(await game(), { ...before, kind: 'bot' });
  }));

test("the gallery shows the widgets and the kit's games at work", () =>
  visit(`${url}/demo/index.html`, async (page) => {
    const parts = ['arcade-levels >>> [part=map]', 'arcade-share >>> button', 'arcade-scores >>> table'];
    for (const part of [...parts, 'lights-out >>> canvas', 'snake-pit >>> canvas'])
      assert.ok(await page.waitForSelector(part, { visible: true }), part);
  }));

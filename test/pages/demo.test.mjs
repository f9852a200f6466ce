import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { listen } from '../../demo/files.mjs';
import { copyDemo } from '../../demo/static-demo.mjs';
import { ending, pageVisitor, painted, shows, swapToTheEnd, tags, temporaryFolder, topOut } from '../support/pages.mjs';

const site = temporaryFolder();
copyDemo(site);
const { server, url } = await listen(sirv(site), 0);
const visit = await pageVisitor();
after(() => server.close());

const anyGame = `:is(${[...tags, 'lights-out', 'snake-pit']})`;
const phone = { width: 360, height: 640, isMobile: true, hasTouch: true };
const text = (page, selector) => page.$eval(selector, (node) => node.textContent);
const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8');
const pages = readdirSync(`${site}/demo`, { recursive: true }).filter((path) => path.endsWith('.html'));

for (const path of [...pages, ...tags.map((tag) => `play.html?game=${tag}`)]) {
  test(`${path} shows its games on a phone, with working links and nothing for axe to find`, () =>
    visit(
      `${url}/demo/${path}`,
      async (page, problems) => {
        await painted(page, anyGame);
        // The static site has no score server, and the campaign says so.
        if (path === 'promotion.html') await shows(page, 'arcade-campaign', 'The server isn’t responding');
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
        // The manual is not built here. The site's test follows the links to it.
        for (const link of await page.$$eval('a[href]:not([href="../manual/"])', (links) =>
          links.map(({ href }) => href),
        ))
          assert.ok((await fetch(link)).ok, link);
        await page.evaluate(axe);
        // Contrast is measured on screens that have finished fading in.
        await page.$$eval(anyGame, async (games) => {
          await Promise.all(games.map((game) => game.updateComplete));
          for (const animation of games.flatMap((game) => game.shadowRoot.getAnimations())) animation.finish();
        });
        const { violations } = await page.evaluate(() =>
          window.axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'] }),
        );
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
        problems.splice(
          0,
          Infinity,
          ...problems.filter((problem) => !/404 .*\/boards\/fizzwick\/status$/.test(problem)),
        );
      },
      phone,
    ));
}

test('five bare tags, opened from disk, are played to their ends by key and mouse', () =>
  visit(pathToFileURL('demo/plain.html').href, async (page) => {
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const isOver = (tag) => page.$eval(tag, (game) => game.status === 'over');

    while (!(await isOver('dice-craps'))) await page.click('dice-craps >>> [part=panel] [part~=primary]');

    await page.$eval('bounce-box', (box) => box.setAttribute('bounce-limit', '1'));
    await (await page.waitForSelector('bounce-box >>> [part~=primary]', { visible: true })).click();
    await ending(page, 1);

    await topOut(page, 'Enter');

    await page.$eval('stone-match', (board) => board.setAttribute('time-limit', '0'));
    await swapToTheEnd(page);

    const points = await page.$$('wuzifei-board >>> [role=gridcell]');
    while (!(await isOver('wuzifei-board'))) {
      const { moves, turn } = await page.$eval('wuzifei-board', (board) => board.state);
      if (turn !== 'white' || moves.length === 0) continue;
      const route = moves.at(-1).slice(0, 5);
      for (const name of route.split('-')) await points[(5 - name[1]) * 5 + name.charCodeAt(0) - 97].click();
      if (moves.filter((move) => move.startsWith(route)).length > 1) await page.keyboard.press('Digit1');
    }
    await ending(page, 4);
    assert.deepEqual(await page.evaluate(() => window.endings.map(({ game }) => game).sort()), tags);
  }));

test('an image from another origin, sent without CORS, is drawn and the game plays on', () =>
  visit(pathToFileURL('demo/plain.html').href, async (page) => {
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const board = await page.$('stone-match');
    await board.evaluate(
      (game, tokenSrc) => Object.assign(game, { tokenSrc, timeLimit: 0 }).scrollIntoView(),
      `${url}/demo/promotion/can.svg`,
    );
    // A canvas refuses to be read from the moment that a foreign image is on it.
    await page.waitForFunction(
      (game) => {
        try {
          return !game.shadowRoot.querySelector('canvas').toDataURL();
        } catch ({ name }) {
          return name === 'SecurityError';
        }
      },
      {},
      board,
    );
    await swapToTheEnd(page);
    assert.equal((await ending(page)).outcome, 'win');
  }));

test("the host's own buttons play a whole game", () =>
  visit(`${url}/demo/recipes/own-buttons.html`, async (page) => {
    await painted(page, 'tetris-well');
    while (!(await text(page, 'output')).startsWith('Game over')) await page.click('[value=drop]');
    await page.click('#new');
    assert.equal(await text(page, 'output'), '0 points');
  }));

test("after a click on the host's own button the keys still play, and a pause shows", () =>
  visit(`${url}/demo/recipes/own-buttons.html`, async (page) => {
    const showsPause = () => page.$eval('#paused', (sign) => sign.checkVisibility());
    await painted(page, 'tetris-well');
    await page.click('[value=left]');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    const played = await page.$eval('tetris-well', ({ record }) => record.actions.map(([, action]) => action));
    assert.deepEqual(played, ['left', 'right', 'drop']);
    assert.equal(await showsPause(), false);
    await page.keyboard.press('KeyP');
    assert.deepEqual([await showsPause(), await text(page, '#pause')], [true, 'Resume']);
    await page.click('#pause');
    assert.deepEqual([await showsPause(), await text(page, '#pause')], [false, 'Pause']);
  }));

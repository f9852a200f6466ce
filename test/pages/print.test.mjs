import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pageVisitor, tags } from '../support/pages.mjs';
import { LOADER, serveSite } from '../support/site-server.mjs';

const site = await serveSite();
const visit = await pageVisitor();

const FAR = '<div style="height: 9000px"></div>';
const GAMES = tags.map((tag) => `<${tag} lang="de"></${tag}>`).join('');

/** The paper gets the page as the last `beforeprint` listener leaves it. */
const noteBoards = (names) =>
  addEventListener('beforeprint', () => {
    window.printed = names.filter((tag) => {
      const canvas = document.querySelector(tag).shadowRoot?.querySelector('canvas');
      const pixels = canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer;
      return canvas?.offsetWidth > 300 && new Set(new Uint32Array(pixels)).size > 20;
    });
  });

for (const [way, markup] of Object.entries({
  'the loader': LOADER + FAR + GAMES,
  'the loader as a plain script': `<script src="/dist/auto/arcade.js?ver=1"></script>${FAR}${GAMES}`,
  'one script': `<script src="/dist/standalone/all.js"></script>${FAR}${GAMES}`,
}))
  test(`with ${way}, boards that were never scrolled to are on the paper, and play afterwards`, () =>
    visit(site.page(markup), async (page) => {
      await page.waitForNetworkIdle({ idleTime: 300 });
      await page.evaluate(noteBoards, tags);
      await page.pdf();
      assert.deepEqual(await page.evaluate(() => window.printed), tags);
      await page.$eval('dice-craps', (game) => game.scrollIntoView());
      await (await page.waitForSelector('dice-craps:defined >>> [part~=primary]', { visible: true })).click();
      await page.waitForSelector('dice-craps:not(:state(ready))');
    }));

test('a start screen is left off the paper, and backgrounds are kept', () =>
  visit(site.page(`${LOADER}<tetris-well></tetris-well>`), async (page) => {
    const card = await page.waitForSelector('tetris-well >>> [part=card]', { visible: true });
    await page.emulateMediaType('print');
    const found = await card.evaluate((node) => [node.checkVisibility(), getComputedStyle(node).printColorAdjust]);
    assert.deepEqual(found, [false, 'exact']);
  }));

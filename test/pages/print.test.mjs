import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pageVisitor, tags } from '../support/pages.mjs';
import { LOADER, serveSite } from '../support/site-server.mjs';

const site = await serveSite();
const visit = await pageVisitor();

const FAR = '<div style="height: 9000px"></div>';
const GAMES = tags.map((tag) => `<${tag} lang="de"></${tag}>`).join('');

/** The pictures in a PDF that are as wide as a board, and have more in them than one colour would. */
const boardsIn = (pdf) =>
  [
    ...Buffer.from(pdf)
      .toString('latin1')
      .matchAll(/\/Width (\d+)\s+\/Height \d+\s+\/ColorSpace (?!\/DeviceGray)[^>]*?\/Length (\d+)/g),
  ].filter(([, width, bytes]) => width > 300 && bytes > 3000).length;

for (const [way, markup] of Object.entries({
  'the loader': LOADER + FAR + GAMES,
  'the loader as a plain script': `<script src="/dist/auto/arcade.js?ver=1"></script>${FAR}${GAMES}`,
  'one script': `<script src="/dist/standalone/all.js"></script>${FAR}${GAMES}`,
}))
  test(`with ${way}, boards that were never scrolled to are on the paper, and play afterwards`, () =>
    visit(site.page(markup), async (page) => {
      await page.waitForNetworkIdle({ idleTime: 300 });
      assert.equal(boardsIn(await page.pdf()), tags.length);
      await page.$eval('dice-craps', (game) => game.scrollIntoView());
      await (await page.waitForSelector('dice-craps:defined >>> [part~=primary]', { visible: true })).click();
      await page.waitForSelector('dice-craps:not(:state(ready))');
    }));

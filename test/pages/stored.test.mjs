// What a visitor's browser holds from this release, and a link that was shared from it, open whole in later ones.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pageVisitor, pressButton, shows } from '../support/pages.mjs';
import { LOADER, serveSite } from '../support/site-server.mjs';

const { now, markup, storage, fragment, facts } = JSON.parse(readFileSync('test/golden/browser.json', 'utf8'));
const site = await serveSite();
const visit = await pageVisitor();

const prepare = (page) =>
  page.evaluateOnNewDocument(
    (time, items) => {
      Date.now = () => time;
      Object.assign(localStorage, items);
    },
    Date.parse(now),
    storage,
  );

test('saved games, days, choices, levels, scores and a link', () =>
  visit(
    site.page(LOADER + markup) + fragment,
    async (page) => {
      await page.waitForSelector('arcade-levels >>> [aria-current]', { visible: true });
      const found = await page.evaluate(() => {
        const [well, levels] = ['tetris-well', 'arcade-levels'].map((tag) => document.querySelector(tag));
        return { status: well.status, actions: well.record.actions.length, ghost: well.ghost, level: levels.level };
      });
      assert.deepEqual(found, facts.page);
      await shows(page, 'arcade-share', facts.challenge);
      await shows(page, 'arcade-scores', facts.best);
      await pressButton(page, 'Watch replay 1');
      await page.waitForSelector('tetris-well:state(replay)');
      await page.$eval('tetris-well', (well) => {
        well.start();
        while (!well.result) well.act('drop');
      });
      for (const fact of facts.today) await shows(page, 'tetris-well', fact);
    },
    { width: 1000, height: 2400 },
    { isStranger: true, prepare },
  ));

// What a visitor's browser holds from this release, and a link that was shared from it, open whole in later ones.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { painted, pageVisitor, pressButton, shows } from '../support/pages.mjs';
import { LOADER, serveSite } from '../support/site-server.mjs';

const { now, markup, storage, fragment, facts } = JSON.parse(readFileSync('test/golden/browser.json', 'utf8'));
const { challenge, editor, playground } = JSON.parse(readFileSync('test/golden/links.json', 'utf8'));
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

const asStranger = (url, steps, items = {}) =>
  visit(url, steps, undefined, {
    isStranger: true,
    prepare: (page) => page.evaluateOnNewDocument((kept) => Object.assign(localStorage, kept), items),
  });

test('a challenge link after a hash route', () =>
  asStranger(site.page(LOADER + challenge.markup) + challenge.fragment, async (page) => {
    await shows(page, 'arcade-share', 'Zoë');
    await shows(page, 'arcade-share', `: ${challenge.score}`);
    await painted(page, 'stone-match');
    assert.equal(await page.$eval('stone-match', ({ record }) => record.seed), challenge.seed);
  }));

const levelsIn = (page) => page.$eval('#markup', ({ textContent }) => textContent.match(/<arcade-level [^>]*>/g));
const topRow = (page) =>
  page.$eval('#board [role=row]', ({ children }) => [...children].map(({ dataset }) => dataset.mark).join(''));

test("the editor's levels, the step that was undone, and the cells beyond a board's edge", () =>
  asStranger(
    `${site.url}/demo/editor.html`,
    async (page) => {
      assert.deepEqual(await levelsIn(page), editor.levels);
      await page.click('#redo');
      assert.equal(await topRow(page), '.~~....');
      await page.click('#levels :first-child');
      await page.select('[name=columns]', '9');
      assert.equal(await topRow(page), '~.......~');
    },
    editor.storage,
  ));

test("the editor's link", () =>
  asStranger(`${site.url}/demo/editor.html${editor.query}`, async (page) => {
    assert.deepEqual(await levelsIn(page), editor.levels);
  }));

test("the playground's link to a campaign", () =>
  asStranger(`${site.url}/demo/play.html${playground.query}`, async (page) => {
    const box = await page.waitForSelector('#configuration:not(:empty)');
    assert.deepEqual(JSON.parse(await box.evaluate(({ textContent }) => textContent)), playground.configuration);
  }));

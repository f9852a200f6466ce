// The manual's shortcodes and hand-written markup, played in a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ending, pressButton, shows, topOut } from '../support/pages.mjs';
import { CODE, claimAs, codeOn, playOnce } from '../scores/campaign-support.mjs';
import { all } from '../scores/room-support.mjs';
import { EXAMPLES, canRead, levelIs, reduceMotion, winLevels } from './support.mjs';

const REWARD = 'Your code is BEANS10';

const REAL_TAGS = `Win this:
<arcade-levels>
  <stone-match rules="quest"></stone-match>
  <arcade-level goals="score 10">Any swap will do.</arcade-level>

  <p slot="complete">${REWARD}</p>
</arcade-levels>

Good luck.`;

const DIVS = `Win this:
<div data-arcade="arcade-levels">
  <div data-arcade="stone-match" data-rules="quest"></div>
  <div data-arcade="arcade-level" data-goals="score 10">Any swap will do.</div>

  <p data-slot="complete">${REWARD}</p>
</div>

Good luck.`;

export function testAsVisitor(site, visit, scoreServer) {
  const open = (url, steps, prepare = reduceMotion) =>
    visit(url, steps, { width: 900, height: 1200 }, { isStranger: true, prepare });
  const [game, campaign, room, levels] = EXAMPLES.map((example) =>
    example.replace('https://scores.example.org', scoreServer.url),
  );

  test('a shortcode gives a daily game with a link and a top ten', async () =>
    open(await site.publish('author', game), async (page) => {
      const button = await page.waitForSelector('tetris-well >>> [part~=primary]', { visible: true });
      assert.equal(await button.evaluate((node) => getComputedStyle(node).backgroundColor), 'rgb(0, 102, 68)');
      await topOut(page);
      assert.equal((await ending(page)).record.options.rules, 'modern');
      assert.match(await page.$eval('tetris-well', ({ day }) => day), /^\d{4}-/);
      await page.waitForSelector('arcade-share >>> button', { visible: true });
      await page.waitForSelector('arcade-scores >>> [part~=row]', { visible: true });
    }));

  for (const [name, user, content, count] of [
    ['an author’s shortcode', 'author', levels, 2],
    ['an author’s divs', 'author', DIVS, 1],
    ['an administrator’s real tags', 'administrator', REAL_TAGS, 1],
  ])
    test(`the reward in ${name} shows after the last win and not before, also with no scripts`, async () => {
      const url = await site.publish(user, content);
      const withoutScripts = async (page) => {
        assert.deepEqual([await canRead(page, 'A game'), await canRead(page, REWARD)], [true, false]);
        const { height } = await (await page.$('stone-match, [data-arcade=stone-match]')).boundingBox();
        assert.ok(height > 600, `The game's room is ${height} px`);
      };
      await open(url, withoutScripts, (page) => page.setJavaScriptEnabled(false));
      await open(url, async (page) => {
        await levelIs(page, 1);
        assert.equal(await canRead(page, REWARD), false);
        await winLevels(page, count);
        await page.waitForSelector('arcade-levels:state(complete)');
        assert.equal(await canRead(page, REWARD), true);
      });
    });

  test('a campaign gives its winner a code', async () =>
    open(await site.publish('author', campaign), async (page) => {
      await shows(page, 'arcade-campaign', 'A free coffee');
      await playOnce(page);
      await claimAs(page, 'winner@example.org');
      assert.match(await codeOn(page), CODE);
    }));

  test('a room’s link brings a friend to the same game', async () =>
    open(await site.publish('author', room), async (inviter) => {
      await pressButton(inviter, 'Invite a friend');
      const link = await inviter.waitForSelector('arcade-room >>> [part=link]', { visible: true });
      await open(await link.evaluate(({ value }) => value), async (friend) => {
        const pages = [inviter, friend];
        await all(pages, () => document.querySelector('arcade-room').status === 'playing');
        await inviter.$eval('wuzifei-board', (board) => board.act('a1-a2'));
        await all(pages, () => document.querySelector('wuzifei-board').record.actions.length === 1);
      });
    }));
}

// The manual's shortcodes and hand-written markup, played in a browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { blocksIn } from '../support/manual.mjs';
import { appears, ending, painted, pressButton, shows, swapToTheEnd, topOut } from '../support/pages.mjs';
import { CODE, claimAs, codeOn, playOnce } from '../scores/campaign-support.mjs';
import { all } from '../scores/room-support.mjs';
import {
  EXAMPLES,
  canRead,
  fetchPage,
  gameBlock,
  inBlock,
  levelIs,
  listOf,
  reduceMotion,
  winLevels,
} from './support.mjs';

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

const KIT = '/wp-content/plugins/arcade-elements/auto/kit.js';

const ownLevels = (script) =>
  blocksIn('docs/reference/wordpress.md', 'html excerpt')[0].replace('/wp-content/uploads/lights-out.js', script);

async function switchOffLamps(page, size) {
  await page.waitForFunction(
    (wanted) => document.querySelector('lights-out').state.lit.length === wanted ** 2,
    {},
    size,
  );
  await page.$eval('lights-out', (game) => game.state.answer.forEach((isLeft, at) => isLeft && game.act(String(at))));
}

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

  test('an owner’s own game has levels and a reward, which a reload keeps and a feed leaves out', async () => {
    const source = readFileSync('demo/kit/lights-out.js', 'utf8').replace(/arcade-elements\/kit(\/rules)?/g, KIT);
    const script = await site.call('upload', 'lights-out.js', source);
    const url = await site.publish('administrator', inBlock('html', `Medlar ${ownLevels(script)}`));
    await open(url, async (page) => {
      await painted(page, 'lights-out');
      await switchOffLamps(page, 3);
      await pressButton(page, 'Next level');
      await levelIs(page, 2);
      await page.reload();
      await painted(page, 'lights-out');
      await levelIs(page, 2);
      assert.equal(await canRead(page, REWARD), false);
      await switchOffLamps(page, 4);
      await page.waitForSelector('arcade-levels:state(complete)');
      assert.equal(await canRead(page, REWARD), true);
    });
    const { html: feed } = await fetchPage(`${site.url}/?feed=rss2&s=Medlar`);
    assert.ok(feed.includes(`<a href="${url}">Play the game on the website</a>`) && !feed.includes('BEANS10'), feed);
  });

  test('in a list, on a site in Arabic, each post keeps its own levels, and a link opens its level in the post', async (context) => {
    await site.call('set_language', 'ar', 'rtl');
    context.after(() => site.call('set_language', ''));
    const quick = { goals: 'score 10' };
    const options = { rules: 'quest', skin: 'candy', share: 'true', reward: REWARD };
    await site.publish('author', levels, 'rowan');
    const url = await site.publish(
      'author',
      gameBlock({ options, levels: [quick, { ...quick, moves: '7' }] }),
      'rowan',
    );
    const numbersOn = (page) => page.$$eval('arcade-levels', (found) => found.map(({ level }) => level));
    await open(await listOf(site, 'rowan'), async (page) => {
      await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
      await painted(page, 'stone-match[skin=candy]');
      await swapToTheEnd(page);
      await (await appears(page, 'arcade-share >>> button')).press('Enter');
      const link = (await (await page.waitForFunction(() => window.copied)).jsonValue()).match(/http\S+/)[0];
      await pressButton(page, 'المرحلة التالية');
      await levelIs(page, 2);
      await swapToTheEnd(page);
      await page.waitForSelector('arcade-levels:state(complete)');

      await page.reload();
      await page.waitForSelector('arcade-levels:state(complete)');
      await (await page.$('stone-match:not([skin])')).scrollIntoView();
      await painted(page, 'stone-match:not([skin])');
      await page.waitForFunction(() => [...document.querySelectorAll('arcade-levels')].every(({ level }) => level));
      assert.deepEqual(await numbersOn(page), [2, 1]);
      assert.equal((await page.$$('arcade-levels:state(complete)')).length, 1);
      await page.goto(url);
      await page.waitForSelector('arcade-levels:state(complete)');
      await levelIs(page, 2);
      assert.equal(await canRead(page, REWARD), true);

      assert.equal(link.split('#')[0], url);
      await page.goto(link);
      await levelIs(page, 1);
    });
  });

  test('in a list, a room’s link leads to its post, and after a reload one post has the room', async () => {
    const src = room.match(/room="(.*?)"/)[1];
    const divs = `<div data-arcade="wuzifei-board"></div><div data-arcade="arcade-room" data-src="${src}"></div>`;
    const older = await site.publish('author', divs, 'sorrel');
    const url = await site.publish('author', room, 'sorrel');
    const list = await listOf(site, 'sorrel');
    const prepare = (page) => page.setViewport({ width: 900, height: 2400 });
    const steps = async (page) => {
      const ready = () =>
        all([page], () => document.querySelectorAll('wuzifei-board:defined ~ arcade-room:defined').length === 2);
      await ready();
      const link = await page.$eval('arcade-room', (widget) => widget.invite());
      assert.deepEqual([link.split('#')[0], page.url().split('#')[0]], [url, list]);
      await page.reload();
      await ready();
      await open(link, (friend) =>
        all([page, friend], () =>
          [...document.querySelectorAll('arcade-room')].some(({ status }) => status === 'playing'),
        ),
      );
      assert.equal((await page.$$('arcade-room >>> .panel')).length, 1);
      assert.deepEqual(await page.$$eval('arcade-room', (found) => found.map(({ href }) => href)), [url, older]);
    };
    await open(list, steps, prepare);
  });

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

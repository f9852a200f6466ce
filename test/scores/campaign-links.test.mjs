// A friend's link to a game in a campaign.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { OWNER, accepted } from '../../server/test/support/servers.mjs';
import { buttonNamed, pressButton } from '../support/pages.mjs';
import { boardsOfBoth, bothGames, hold, linkFrom } from './both-games.mjs';
import { hasNot, says, tagFor } from './campaign-support.mjs';
import { prepare, scoreSite } from './support.mjs';

const FOR_PRACTICE = 'The game in this link is for practice only.';
const NOT_REACHED = 'a level you haven’t reached yet';
const VERDICT = 'arcade-share >>> .verdict';

const world = await scoreSite(
  boardsOfBoth(({ secondLevel }) => {
    const levels = [{ id: 'a' }, { id: 'b', ...secondLevel }];
    const open = { levels, tries: 2, prizes: [{ id: 'coffee', label: 'A free coffee', for: 'all-levels' }] };
    return {
      open,
      daily: { ...open, daily: 'UTC' },
      once: { daily: 'UTC', tries: 1, prizes: [{ ...open.prizes[0], for: 'win' }] },
      upcoming: { ...open, opens: '2099-03-01' },
      closed: { ...open, closes: '2020-03-01' },
    };
  }),
  { at: '2030-05-01T12:00Z' },
);
const { server, gateway, site } = world;

const levelOn = (page) => page.$eval('arcade-campaign', ({ level }) => level);
const follow = (page, link) => page.goto('about:blank').then(() => page.goto(link));

/** Whether a press at each end of the element would reach it, with nothing scrolled. */
const isInView = (handle) =>
  handle.evaluate((element) => {
    const { left, top, bottom, width } = element.getBoundingClientRect();
    const at = (y) => element.getRootNode().elementFromPoint(left + width / 2, y);
    return [top + 2, bottom - 2].every((y) => element.contains(at(y)));
  });

for (const game of bothGames(world))
  describe(game.tag, () => {
    const pageOf = (board) => site.page(game.head + tagFor(gateway, `${game.tag}-${board}`, game.markup()));
    const tickets = (board) => world.ticketsOf(`${game.tag}-${board}`);
    const open = (url, steps) => {
      gateway.meddle = (_, pass) => pass();
      return world.open('', steps, url);
    };
    const standing = async (page) => [await levelOn(page), await game.read(page, 'kind')];
    const anotherTab = async (page, url) => {
      const tab = await page.browserContext().newPage();
      await prepare(tab);
      await tab.goto(url);
      return tab;
    };
    let toSecondLevel, toTodaysSecondLevel;

    test('with no tries left, or outside the dates, a link to another level is played for fun', () =>
      open(pageOf('open'), async (page) => {
        await game.play(page);
        await pressButton(page, 'Next level');
        await game.play(page);
        await says(page, 'You have won');
        toSecondLevel = await linkFrom(page);
        const { hash } = new URL(toSecondLevel);
        for (const [link, words] of [
          [toSecondLevel, 'You have no tries left today.'],
          [pageOf('upcoming') + hash, 'Not open yet.'],
          [pageOf('closed') + hash, 'This promotion has closed.'],
        ]) {
          await follow(page, link);
          await says(page, 'This game is just for fun');
          await buttonNamed(page, 'Play');
          assert.deepEqual(await standing(page), [2, 'practice']);
          await pressButton(page, 'Another game');
          await says(page, words);
        }
      }));

    test('a press before a slow server has judged a link costs no try, and a locked level stays locked', async () => {
      const before = await tickets('open');
      await open('about:blank', async (page) => {
        const { release, asked } = hold(gateway, /seed=/);
        await page.setViewport({ width: 320, height: 900, hasTouch: true });
        await page.goto(toSecondLevel);
        await Promise.all([asked, says(page, 'Tries left today: 2')]);
        await pressButton(page, 'Play');
        release();
        await says(page, FOR_PRACTICE);
        assert.deepEqual([await standing(page), await tickets('open')], [[2, 'practice'], before]);
        await game.play(page);
        assert.ok(await isInView(await page.waitForSelector(VERDICT, { visible: true })));
        await pressButton(page, 'Another game');
        await buttonNamed(page, 'Level 2, locked');
        await game.play(page);
        await buttonNamed(page, 'Next level');
        assert.deepEqual(await standing(page), [1, 'dealt']);
        assert.ok(await isInView(await buttonNamed(page, 'Share my result')));
      });
    });

    test('a link that came while the server was away is judged before a try is spent', () =>
      open('about:blank', async (page) => {
        const before = await tickets('open');
        gateway.meddle = () => null;
        await page.goto(toSecondLevel);
        await page.waitForSelector('arcade-share:state(notice)');
        gateway.meddle = (_, pass) => pass();
        await pressButton(page, 'Play');
        await says(page, FOR_PRACTICE);
        assert.deepEqual([await standing(page), await tickets('open')], [[2, 'practice'], before]);
        const [close, title] = [await buttonNamed(page, 'Close'), await page.$('arcade-share >>> .title')];
        const [corner, words] = [await close.boundingBox(), await title.boundingBox()];
        assert.ok(corner.y < words.y + words.height, 'Close stands beside the result to beat');
      }));

    test("today's game cannot be rehearsed on a locked level, and counts once that is open", async () => {
      await open(pageOf('daily'), async (page) => {
        await game.play(page);
        await pressButton(page, 'Next level');
        await game.play(page);
        toTodaysSecondLevel = await linkFrom(page);
      });
      await open(toTodaysSecondLevel, async (page) => {
        await says(page, NOT_REACHED);
        assert.deepEqual(await standing(page), [1, 'sample']);
        await game.play(page);
        await says(page, 'Tries left today: 1');
        await buttonNamed(page, 'Next level');
        await page.reload();
        await says(page, 'Can you do better?');
        await game.begin(page);
        await page.reload();
        await says(page, 'Can you do better?');
        await game.begin(page, 'Resume');
        await game.finish(page);
        await says(page, 'It’s a tie.');
        assert.deepEqual(await standing(page), [2, 'dealt']);
        await page.reload();
        await says(page, 'It’s a tie.');
      });
    });

    test('a link keeps up with a level that is opened, and a last try that is spent, in another tab', () =>
      open(pageOf('daily'), async (page) => {
        const before = await tickets('daily');
        const tab = await anotherTab(page, toTodaysSecondLevel);
        await says(tab, NOT_REACHED);
        await page.bringToFront();
        await game.play(page);
        await buttonNamed(page, 'Next level');
        await tab.bringToFront();
        await hasNot(tab, NOT_REACHED);

        await tab.reload();
        await says(tab, 'Can you do better?');
        await page.bringToFront();
        await game.play(page, 'Play again');
        await tab.bringToFront();
        await says(tab, FOR_PRACTICE);
        await game.play(tab);
        await says(tab, 'It’s a tie.');
        assert.deepEqual([await standing(tab), await tickets('daily')], [[2, 'practice'], before + 2]);
      }));

    test("Share is in view after the last try, beside a link's verdict and on the campaign's own screen", async () => {
      let link;
      await open(pageOf('once'), async (page) => {
        await game.play(page);
        await buttonNamed(page, 'Claim my prize');
        link = await linkFrom(page);
        await page.reload();
        await buttonNamed(page, 'Play for fun');
        assert.equal(await linkFrom(page), link);
        await page.goto(link.slice(0, -9));
        await says(page, 'That link is incomplete or damaged');
        await pressButton(page, 'Play for fun');
        await page.waitForSelector('arcade-share[slot=extra]');
      });
      for (const width of [320, 900])
        await open('about:blank', async (page) => {
          await page.setViewport({ width, height: 1100 });
          await page.goto(link);
          await says(page, 'Can you do better?');
          await game.play(page);
          await says(page, 'You have won');
          const parts = [
            await buttonNamed(page, 'Claim my prize'),
            await page.waitForSelector(VERDICT),
            await buttonNamed(page, 'Share my result'),
          ];
          for (const part of parts) assert.ok(await isInView(part), `at ${width} px`);
        });
    });

    test("a rehearsal outlasts a hash router's routes, and its links have the route but not its key", async () => {
      const { key } = accepted(await server.post(`${game.tag}-upcoming/rehearsal`, {}, OWNER));
      const router = `<template>${tagFor(gateway, `${game.tag}-upcoming`, game.markup())}</template><main></main><script>
        const [view, main] = document.querySelectorAll('template, main');
        (onhashchange = () => (main.innerHTML = location.hash.startsWith('#/win') ? view.innerHTML : 'Home'))();
      </script>`;
      const route = `${site.page(game.head + router)}#/win?utm=mail`;
      await open(`${route}&arcade-rehearsal=${game.tag}-upcoming~${key}`, async (page) => {
        await says(page, 'Rehearsal');
        await game.play(page);
        const link = await linkFrom(page);
        assert.ok(link.startsWith(`${route}&arcade=${game.tag}&`), link);
        assert.doesNotMatch(link, new RegExp(`rehearsal|${key}`));
        await page.evaluate(() => (location.hash = '/'));
        await says(page, 'Home');
        await page.evaluate(() => (location.hash = '/win'));
        await says(page, 'Rehearsal');
        await follow(page, link);
        await says(page, 'This game is just for fun');
        assert.equal(await page.$('arcade-campaign >>> .rehearsal'), null);
      });
    });
  });

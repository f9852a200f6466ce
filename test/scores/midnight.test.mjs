// A daily board across its midnight. The tests move both clocks, and the visitor's zone is never the board's.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { accepted } from '../../server/test/support/servers.mjs';
import { buttonNamed, pressButton } from '../support/pages.mjs';
import { boardsOfBoth, bothGames, hold, linkFrom } from './both-games.mjs';
import { hasNot, says, tagFor } from './campaign-support.mjs';
import { giveName, rows, scoreSite, stored } from './support.mjs';

const DAY = 86_400;
const daily = { daily: 'Asia/Tokyo', tries: 2 };
const world = await scoreSite(
  boardsOfBoth(() => ({ daily, once: { ...daily, tries: 1 }, prizes: { zone: 'Asia/Tokyo', tries: 1 } })),
  { at: '2030-05-01T03:00Z' },
);
const { server, gateway, site } = world;

/** Runs in the page. Its clock leads by `lead` milliseconds, and `pass` moves it on and fires the timers that are then due. */
function installClock(lead) {
  const [{ now }, { setTimeout: set, clearTimeout: clear }] = [Date, window];
  const timers = new Map();
  Date.now = () => now() + lead + Number(sessionStorage.passed ?? 0);
  window.setTimeout = (work, wait = 0, ...rest) => {
    const fire = () => timers.delete(id) && work(...rest);
    const id = set(fire, wait);
    timers.set(id, { fire, at: Date.now() + wait });
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), clear(id));
  window.pass = (seconds, isAsleep) => {
    sessionStorage.passed = Number(sessionStorage.passed ?? 0) + 1000 * seconds;
    if (isAsleep) document.dispatchEvent(new Event('visibilitychange'));
    else for (const { fire, at } of [...timers.values()]) if (at <= Date.now()) fire();
  };
}

for (const game of bothGames(world))
  describe(game.tag, () => {
    const { tag } = game;
    const setup = async () => accepted(await server.get(`${tag}-daily/setup`));
    const pageOf = (board, attributes) =>
      site.page(game.head + game.markup(attributes) + world.scores(`${tag}-${board}`, '', gateway));
    const dayOn = (page, day) =>
      page.waitForFunction((name, wanted) => document.querySelector(name).day === wanted, { polling: 50 }, tag, day);

    /** A visitor in Los Angeles, half an hour before the board's midnight, whose clock is `lead` seconds fast. */
    async function visit(url, steps, lead = 0) {
      gateway.meddle = (_, pass) => pass();
      await server.skip(((await setup()).dayEndsIn - 1800 + DAY) % DAY);
      const { day } = await setup();
      const nextDay = new Date(Date.parse(day) + 1000 * DAY).toJSON().slice(0, 10);
      const run = async (page) => {
        await page.emulateTimezone('America/Los_Angeles');
        await page.evaluateOnNewDocument(installClock, Date.parse(`${day}T23:30+09:00`) + 1000 * lead - Date.now());
        await page.goto(url);
        const pass = async (seconds, isAsleep) => {
          await server.skip(seconds);
          await page.evaluate((...words) => window.pass(...words), seconds, isAsleep);
        };
        await steps(page, { day, nextDay, pass });
      };
      await world.open('', run, 'about:blank');
    }

    test("the date, the tries and the streak go by the board's day, whatever the visitor's zone and clock", () =>
      visit(
        pageOf('daily', 'daily tries="2"'),
        async (page, { day, nextDay, pass }) => {
          await dayOn(page, day);
          await game.play(page);
          await giveName(page, 'Ann');
          await stored(page);
          await page.reload();
          await says(page, '1 day in a row');
          await buttonNamed(page, 'Share my result');
          await game.begin(page);

          await pass(1860);
          await hasNot(page, 'Ann');
          await page.reload();
          await game.begin(page, 'Resume');
          await game.finish(page);
          await says(page, 'That game counts towards an earlier day’s list.');
          await says(page, '2 tries left');
          assert.deepEqual([await game.read(page, 'day'), await rows(page)], [day, []]);

          await game.play(page, 'Play again');
          await says(page, 'You are 1st.');
          await says(page, '2 days in a row');
          await says(page, 'Next game in 23 hr');
          assert.match(await linkFrom(page), new RegExp(`day=${nextDay}`));
        },
        -2 * DAY,
      ));

    test('New game warns on the last try, and a device that sleeps through midnight wakes to a new day', () =>
      visit(pageOf('once'), async (page, { day, pass }) => {
        await game.begin(page);
        await page.waitForFunction(
          (name) => document.querySelector(name).dealer.triesLeft() === 0,
          { polling: 50 },
          tag,
        );
        await pressButton(page, 'Menu');
        await pressButton(page, 'New game');
        await says(page, 'This game will be lost, and you have no tries left today.');
        await pressButton(page, 'Cancel');
        await game.finish(page);
        await giveName(page, 'Bo');
        await stored(page);
        await pressButton(page, 'Play again');
        await says(page, 'You have no tries left today.');

        await pass(1860, true);
        await says(page, 'No scores yet.');
        await hasNot(page, 'no tries left');
        await game.begin(page);
        assert.ok((await game.read(page, 'day')) > day);
      }));

    test("a ticket from just before midnight keeps its day, and its unsent score goes to that day's list", () =>
      visit(pageOf('daily'), async (page, { day }) => {
        await says(page, 'No scores yet.');
        const { release } = hold(gateway, /GET setup/);
        const dealt = page.waitForResponse((answer) => answer.url().endsWith('/games') && answer.status() === 200);
        const begun = game.begin(page);
        await dealt;
        await server.skip(1860);
        release();
        await begun;
        assert.equal(await game.read(page, 'day'), day);

        gateway.meddle = () => null;
        await game.finish(page);
        await giveName(page, 'Cy');
        await says(page, 'will be sent when the server is back');
        const url = page.url();
        await page.goto('about:blank');
        gateway.meddle = (_, pass) => pass();
        await page.goto(url);
        await says(page, 'That game counts towards an earlier day’s list.');
        assert.match((await server.get(`${tag}-daily/scores?day=${day}`)).text, /"Cy"/);
      }));

    test('a link that was left open past midnight is practice, and costs no try', () =>
      visit(pageOf('once'), async (page, { pass }) => {
        await game.play(page);
        const link = await linkFrom(page);
        await page.evaluate(() => localStorage.clear());
        await page.goto(link);
        await page.reload();
        await says(page, 'Can you do better?');
        await pass(1860);
        const before = await world.ticketsOf(`${tag}-once`);
        await pressButton(page, 'Play');
        await says(page, 'for practice only');
        assert.deepEqual([await game.read(page, 'kind'), await world.ticketsOf(`${tag}-once`)], ['practice', before]);
      }));

    test('a campaign that refused a game yesterday does not say so today', () =>
      visit(site.page(game.head + tagFor(gateway, `${tag}-prizes`, game.markup())), async (page, { pass }) => {
        await game.play(page);
        await says(page, 'You have no tries left today.');
        const refused = page.waitForResponse((answer) => answer.url().endsWith('/games') && answer.status() >= 400);
        await Promise.all([refused, pressButton(page, 'Play again')]);
        await buttonNamed(page, 'Play for fun');
        await pass(1860, true);
        await says(page, 'Tries left today: 1');
        await buttonNamed(page, 'Play');
        await hasNot(page, 'no tries left');
      }));
  });

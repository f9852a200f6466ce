import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { DATABASES } from '../../server/test/support/databases.mjs';
import { TABLES } from '../../server/test/support/rooms.mjs';
import { CLI, launch, pathOf, saveConfig } from '../../server/test/support/servers.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { KIT_MAP, LOADER, serveSite } from '../support/site-server.mjs';

const TOSS = pathOf('../../../test/scores/toss.js');

export const SCRIPTS = {
  four: `${KIT_MAP}${LOADER}<script type="module" src="/demo/kit/four-in-a-row.js"></script>`,
  toss: `${KIT_MAP}${LOADER}<script type="module">${readFileSync(TOSS, 'utf8')}</script>`,
};

/** A site, a real server with tables, and two browsers. */
export async function roomSite(config) {
  const [site, databases] = [await serveSite(), await DATABASES.SQLite()];
  const browsers = await Promise.all([launchChromium(), launchChromium()]);
  const tables = { ...TABLES, toss: { game: TOSS }, ...config?.tables };
  const words = ['--config', saveConfig({ origins: [site.url], rateLimit: 0, ...config, tables })];
  words.push('--db', await databases.create());
  const world = {
    site,
    async start() {
      const port = world.server ? new URL(world.server.url).port : '0';
      world.server = await launch(CLI, [...words, '--port', port]);
    },
    /** The address of a page with this game, and a room after it. */
    page: (table, game, { from = world.server, scripts = SCRIPTS[table] ?? LOADER } = {}) =>
      site.page(`${scripts}${game}<arcade-room src="${from.url}/tables/${table}"></arcade-room>`),
    /** Somebody with storage of their own, until the test ends. It fails if one of their pages throws. */
    async person(context, url, { browser = browsers.reverse()[0], ...viewport } = {}) {
      const profile = await browser.createBrowserContext();
      const errors = [];
      context.after(() => profile.close().then(() => assert.deepEqual(errors, [])));
      async function openTab(address) {
        const page = await profile.newPage();
        page.on('pageerror', ({ message }) => errors.push(message));
        await page.setViewport({ width: 900, height: 1100, ...viewport });
        await page.evaluateOnNewDocument(() => {
          window.heard = [];
          for (const type of ['game-start', 'game-action', 'game-pause', 'game-over', 'room-change'])
            document.addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
          window.game = () => document.querySelector('arcade-room').previousElementSibling;
          window.room = () => document.querySelector('arcade-room');
        });
        await page.goto(address);
        await page.waitForFunction(() => window.room().invite && window.game().act);
        return Object.assign(page, { openTab });
      }
      return openTab(url);
    },
    /** An inviter and a friend who has opened the link. */
    async pair(context, url, friend) {
      const ana = await world.person(context, url);
      const bo = await world.person(context, await ana.evaluate(() => window.room().invite()), friend);
      await all([ana, bo], () => window.room().players.filter(({ presence }) => presence === 'here').length === 2);
      return [ana, bo];
    },
  };
  await world.start();
  after(() => Promise.all([world.server.stop().then(databases.close), ...browsers.map((each) => each.close())]));
  return world;
}

/** Waits until it is true on each page. A page that is out of sight has no frames to poll by. */
export const all = (pages, isTrue, ...values) =>
  Promise.all(pages.map((page) => page.waitForFunction(isTrue, { polling: 30, timeout: 20_000 }, ...values)));

export const reach = (pages, status) => all(pages, (wanted) => window.room()?.status === wanted, status);

export const heard = (page, type) =>
  page.evaluate((wanted) => window.heard.filter((each) => each.type === wanted), type);

/** The outcome and the reason of each `game-over` that the page has heard. */
export const endingsOn = async (page) =>
  (await heard(page, 'game-over')).map(({ outcome, reason }) => [outcome, reason]);

export const actionsOn = (page) => page.evaluate(() => window.game().record.actions.map(([, action]) => action));

export const havePlayed = (pages, actions) =>
  all(
    pages,
    (wanted) =>
      window
        .game?.()
        .record?.actions.map(([, action]) => action)
        .join() === wanted,
    actions.join(),
  );

export const act = (page, ...actions) =>
  page.evaluate((list) => list.forEach((action) => window.game().act(action)), actions);

/** The code of the error that an action is refused with. */
export const refusalOf = (page, action) =>
  page.evaluate((text) => {
    try {
      return window.game().act(text);
    } catch ({ code }) {
      return code;
    }
  }, action);

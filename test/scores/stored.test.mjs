// What browsers kept and the links that they made open whole, against the server's database of the same moment.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { DATABASES } from '../../server/test/support/databases.mjs';
import { OWNER, accepted, startServer } from '../../server/test/support/servers.mjs';
import { appears, painted, pageVisitor, pressButton, shows } from '../support/pages.mjs';
import { LOADER, serveSite } from '../support/site-server.mjs';
import { says } from './campaign-support.mjs';
import { prepare, stored } from './support.mjs';

const text = readFileSync('test/golden/visits.json', 'utf8');
const { server: formerUrl, at, config } = JSON.parse(text);

const [site, visit, databases] = [await serveSite(), await pageVisitor(), await DATABASES.SQLite()];
const address = await databases.create();
await databases.query(address, readFileSync('test/golden/visits.sql', 'utf8'));
const server = await startServer({ origins: [site.url], rateLimit: 0, ...config }, address, { at });
after(() => server.stop().then(databases.close));

const { signed, room, rehearsal, till } = JSON.parse(text.replaceAll(formerUrl, server.url));

/** A game with no `persist` is stored under its page's path. */
const AT_PATH = `<script>history.replaceState(null, '', '/games' + location.hash)</script>`;

function open({ markup, fragment = '', storage = {} }, steps, url = site.page(AT_PATH + LOADER + markup) + fragment) {
  const goBack = (time, items) => {
    const [now, offset] = [Date.now, time - Date.now()];
    Date.now = () => now() + offset;
    Object.assign(localStorage, items);
  };
  return visit(url, steps, undefined, {
    isStranger: true,
    prepare: (page) => Promise.all([prepare(page), page.evaluateOnNewDocument(goBack, Date.parse(at), storage)]),
  });
}

test("a signed player's dealt game, tries, finished games, name and unsent score", () =>
  open(signed, async (page) => {
    const { id } = await stored(page);
    const { name, record } = accepted(await server.get(`members/scores/${id}`, OWNER));
    assert.deepEqual([name, record], ['Zoë', signed.game.lastGame.record]);
    await painted(page, 'stone-match');
    const found = await page.$eval('stone-match', ({ record, currentDeal, lastGame, bestGame, triesLeft }) => ({
      record,
      currentDeal,
      lastGame,
      bestGame,
      triesLeft,
    }));
    assert.deepEqual(found, signed.game);
  }));

test("a room's link, after a hash route", () =>
  open(room, async (page) => {
    await page.waitForFunction(() => document.querySelector('arcade-room').players?.length === 2);
    assert.equal(new URL(page.url()).hash, room.fragment);
  }));

test("a rehearsal's link, after a hash route", () =>
  open(rehearsal, async (page) => {
    await says(page, 'Rehearsal');
    await pressButton(page, 'Play');
    await appears(page, 'stone-match:state(playing)');
  }));

test("a till's sign-in, and its redemption that got no answer", () =>
  open(
    till,
    async (page) => {
      await pressButton(page, 'Ask again');
      await shows(page, 'main', 'Hand over the prize.');
      await shows(page, 'main', till.code);
    },
    `${server.url}/staff`,
  ));

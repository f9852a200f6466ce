// A new build replaces the old one on a static host, which ignores queries and lets browsers cache every file.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, beforeEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen } from '../../demo/files.mjs';
import { nextBuild } from '../support/next-build.mjs';
import { ending, pageVisitor, painted, pressButton, shows, topOut } from '../support/pages.mjs';
import { serveSite } from '../support/site-server.mjs';

const scripts = readdirSync('dist/auto').filter((name) => name.endsWith('.js'));
const OLD = new Map(scripts.map((name) => [name, readFileSync(`dist/auto/${name}`)]));
const NEXT = await nextBuild();

/** `answer` may give a status in place of a file. */
const host = {};
beforeEach(() => Object.assign(host, { files: OLD, asked: [], answer: () => undefined }));

function serve(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://host');
  if (pathname === '/') {
    response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policyFor("'self'") });
    return response.end(`<!doctype html><html lang="en"><link rel="icon" href="data:,">${searchParams.get('markup')}`);
  }
  const name = pathname.slice(1);
  host.asked.push(name);
  const status = host.answer(name) ?? (host.files.has(name) ? 200 : 404);
  response.writeHead(status, {
    'content-type': 'text/javascript',
    'cache-control': 'max-age=3600',
    'access-control-allow-origin': '*',
  });
  return response.end(status === 200 ? host.files.get(name) : '');
}

const { server, url } = await listen(serve, 0);
after(() => server.close());
const otherSite = await serveSite();
const visitor = await pageVisitor();

const policyFor = (sources) =>
  `default-src ${sources}; img-src data:; require-trusted-types-for 'script'; trusted-types lit-html`;
const LOADER = `<script type="module" src="${url}/arcade.js"></script>`;

/** Both send the strict content policy. */
const PAGES = {
  'its own origin': (markup) => `${url}/?${new URLSearchParams({ markup: LOADER + markup })}`,
  'another origin': (markup) => otherSite.page(LOADER + markup, { 'content-security-policy': policyFor(url) }),
};
const ownPage = PAGES['its own origin'];

/** With an empty cache. The browser may log a failed request, and nothing else. */
const visit = (address, use) =>
  visitor(
    address,
    async (page, problems) => {
      await use(page);
      problems.splice(0, Infinity, ...problems.filter((problem) => !problem.startsWith('Failed to load resource')));
    },
    undefined,
    { isStranger: true },
  );

const add = (page, tag) => page.evaluate((name) => void document.body.prepend(document.createElement(name)), tag);
const isNext = (page, ...tags) =>
  page.evaluate((names) => names.map((name) => customElements.get(name).isNext === true), tags);
const timesAsked = (part) => host.asked.filter((name) => name.startsWith(`${part}.`)).length;
const deploy = (files = NEXT) => Object.assign(host, { files, asked: [] });

async function askedFor(part, times = 1) {
  for (let tries = 0; timesAsked(part) < times; tries++) {
    assert.ok(tries < 600, `${part} was asked for ${timesAsked(part)} times`);
    await sleep(50);
  }
}

test('a change in the kit renames every part that imports it, and no name is given to other content', () => {
  const kept = [...NEXT.keys()].filter((name) => OLD.has(name) && name !== 'arcade.js');
  for (const name of kept) assert.equal(NEXT.get(name), String(OLD.get(name)), name);
  const importsKit = [...OLD.keys()].filter((name) => OLD.get(name).includes('"./kit.'));
  assert.ok(importsKit.length > 10);
  assert.deepEqual(
    importsKit.filter((name) => NEXT.has(name)),
    [],
  );
});

for (const [origin, pageOf] of Object.entries(PAGES)) {
  test(`from ${origin}, a cached loader whose parts are gone hands over, and the next visit starts anew`, () =>
    visit(pageOf('<dice-craps></dice-craps><arcade-share></arcade-share>'), async (page) => {
      // The old kit and the old widget are in the cache too.
      await painted(page, 'dice-craps');
      deploy();
      const address = pageOf('<tetris-well rules="modern"></tetris-well><arcade-share></arcade-share>');
      let loads = 0;
      page.on('domcontentloaded', () => loads++);
      await page.goto(address);
      await topOut(page);
      await ending(page);
      assert.deepEqual([loads, await isNext(page, 'tetris-well', 'arcade-share')], [1, [true, true]]);
      assert.ok(
        host.asked.some((name) => name !== 'arcade.js' && OLD.has(name)),
        'the cached loader ran first',
      );

      host.asked = [];
      await page.goto(pageOf('<bounce-box></bounce-box>'));
      await painted(page, 'bounce-box');
      assert.deepEqual(
        host.asked.filter((name) => !NEXT.has(name)),
        [],
      );
    }));

  test(`from ${origin}, an open page keeps its game, and loads what is new from the next build`, () =>
    visit(pageOf('<tetris-well rules="modern" autostart></tetris-well>'), async (page) => {
      await painted(page, 'tetris-well');
      await askedFor('menu');
      await page.$eval('tetris-well', (well) => well.act('drop'));
      const { seed } = await page.$eval('tetris-well', (well) => well.record);
      deploy();

      await page.evaluate(() => document.body.append(document.createElement('arcade-scores')));
      await page.waitForSelector('arcade-scores:defined', { visible: true });
      await pressButton(page, 'Menu');
      await pressButton(page, 'Close');
      await page.$eval('tetris-well', (well) => {
        while (!well.result) well.act('drop');
      });
      assert.equal((await ending(page)).seed, seed);
      await page.waitForSelector('arcade-scores >>> [part~=own]', { visible: true });
      await pressButton(page, 'Watch replay');
      await page.waitForSelector('tetris-well >>> [part=replay]', { visible: true });

      await add(page, 'dice-craps');
      await painted(page, 'dice-craps');
      assert.deepEqual(await isNext(page, 'tetris-well', 'arcade-scores', 'dice-craps'), [false, true, true]);
      assert.equal(timesAsked('tetris-well'), 0);
    }));
}

test('a language that is first needed after a deploy reaches a game of the old build', () =>
  visit(ownPage('<dice-craps></dice-craps>'), async (page) => {
    await painted(page, 'dice-craps');
    deploy();
    await page.evaluate(() => (document.documentElement.lang = 'fr'));
    await shows(page, 'dice-craps', 'Lancer');
  }));

test('a deploy that is caught halfway, with no files at all, is taken up when it is done', () =>
  visit(ownPage(''), async (page) => {
    deploy(new Map());
    await add(page, 'dice-craps');
    await askedFor('arcade');
    deploy();
    await painted(page, 'dice-craps');
    assert.deepEqual(await isNext(page, 'dice-craps'), [true]);
  }));

for (const status of [404, 503])
  test(`a passing ${status} is retried, and a fresh loader of the same build starts nothing`, () =>
    visit(ownPage(''), async (page) => {
      deploy(OLD).answer = (name) => (name.startsWith('dice-craps.') ? status : undefined);
      await add(page, 'dice-craps');
      await askedFor('dice-craps', 3);
      host.answer = () => undefined;
      await painted(page, 'dice-craps');
      assert.ok(timesAsked('arcade') < timesAsked('dice-craps'), host.asked.join());
      assert.equal(await page.evaluate(() => document.adoptedStyleSheets.length), 1);
    }));

test('a tag that is added offline comes to life once the browser is back', () =>
  visit(ownPage(''), async (page) => {
    await page.setOfflineMode(true);
    const failure = new Promise((resolve) => page.once('requestfailed', resolve));
    await add(page, 'dice-craps');
    await failure;
    await page.setOfflineMode(false);
    await painted(page, 'dice-craps');
  }));

test('the menu’s part is retried with nobody asking, so that it is in hand before a deploy', () => {
  host.answer = (name) => (name.startsWith('menu.') && timesAsked('menu') === 1 ? 503 : undefined);
  return visit(ownPage('<dice-craps></dice-craps>'), async (page) => {
    await askedFor('menu', 2);
    deploy();
    await pressButton(page, 'Menu');
    await page.waitForSelector('dice-craps >>> [part=menu]', { visible: true });
  });
});

test('two builds do not take turns on a host that serves both loaders and no game, but a rollback is followed', () =>
  visit(ownPage(''), async (page) => {
    const loadersStarted = () => page.evaluate(() => document.adoptedStyleSheets.length);
    deploy(OLD).answer = (name) => {
      if (name === 'arcade.js') host.files = host.files === OLD ? NEXT : OLD;
      return name.startsWith('dice-craps.') ? 404 : undefined;
    };
    await add(page, 'dice-craps');
    await askedFor('arcade', 4);
    assert.equal(await loadersStarted(), 2);

    deploy(OLD).answer = () => undefined;
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 60_000;
    });
    await painted(page, 'dice-craps');
    assert.deepEqual(await isNext(page, 'dice-craps'), [false]);
  }));

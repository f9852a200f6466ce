// The site that `npm run site` writes, under a sub-path of a plain web server: the manual, its search and its examples.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { parse } from 'parse5';
import sirv from 'sirv';
import { listen } from '../../demo/files.mjs';
import { blocksIn, manualPages } from '../support/manual.mjs';
import { appears, pageVisitor, painted, pressButton, run, swapToTheEnd, temporaryFolder } from '../support/pages.mjs';

const root = temporaryFolder();
await run('.', 'npm', 'run', 'site', '--', join(root, 'games'), '--base', '/games/');
const { server, url } = await listen(sirv(root), 0);
const open = await pageVisitor();
after(() => server.close().closeAllConnections());

const MANUAL = `${url}/games/manual/`;
const DESK = { width: 1280, height: 900 };
const PHONE = { width: 320, height: 568, isMobile: true, hasTouch: true };

const pages = [
  ['README.md', ''],
  ['CHANGELOG.md', 'changelog.html'],
  ...manualPages.map((file) => [file, file.replace(/^docs\/(.*)md$/, '$1html')]),
].map(([file, path]) => ({ file, address: MANUAL + path, text: readFileSync(file, 'utf8') }));

const fileAt = (address) => join(root, new URL(address).pathname.replace(/\/$/, '/index.html'));
const descendants = (node) => (node.childNodes ?? []).flatMap((child) => [child, ...descendants(child)]);
const nodesAt = (address) => descendants(parse(readFileSync(fileAt(address), 'utf8')));
const attribute = (node, wanted) => node.attrs?.find(({ name }) => name === wanted)?.value;
const textOf = (node) => descendants(node).reduce((text, { value = '' }) => text + value, '');

/** Opens a page as a new visitor, and fails if it asks another host for anything. */
async function visit(address, check, viewport = DESK) {
  const asked = [];
  const prepare = (page) => page.on('request', (request) => asked.push(request.url()));
  const checkAndExcuse = async (page, problems) => {
    await check(page);
    // Chromium has no share sheet on Linux, and says so of the example that has an iframe.
    problems.splice(0, Infinity, ...problems.filter((each) => !each.startsWith("Unrecognized feature: 'web-share'")));
  };
  await open(address, checkAndExcuse, viewport, { isStranger: true, prepare });
  assert.deepEqual(
    asked.filter((each) => !each.startsWith(`${url}/games/`) && !/^(data|blob):/.test(each)),
    [],
  );
}

/** The page's links and keys are the tool's once it has taken over. */
const awake = (page) => page.waitForFunction(() => document.querySelector('#app')?.__vue_app__);

/** Scrolls to the manual's first example of a kind whose code matches, and hands over its frame, or its note. */
function visitExample(kind, pattern, check, viewport) {
  const codeIn = (file) => blocksIn(file, kind).find((code) => pattern.test(code));
  const { address, file } = pages.find(({ file }) => codeIn(file));
  const code = codeIn(file).trim();
  return visit(
    address,
    async (page) => {
      await awake(page);
      const box = await page.evaluateHandle(
        (wanted) =>
          [...document.querySelectorAll('.live-example')].find(
            (each) => each.previousElementSibling.querySelector('code').textContent.trim() === wanted,
          ),
        code,
      );
      await box.evaluate((each) => each.scrollIntoView());
      const src = await box.evaluate((each) => each.querySelector('iframe')?.src);
      const frame = src && (await page.waitForFrame(src));
      await frame?.waitForFunction(() => frameElement.parentElement.style.getPropertyValue('--content'));
      await check({ page, frame, box, code });
    },
    viewport,
  );
}

/** Waits until the page shows just as much of the frame as has something in it. */
const fits = (frame) =>
  frame.waitForFunction(() => frameElement.parentElement.clientHeight === document.body.offsetHeight);

const printedIn = async (frame) => (await appears(frame, '#printed:not(:empty)')).evaluate((log) => log.textContent);

test('every page of the manual is there, under its title, and in the sidebar', () => {
  const sidebar = descendants(nodesAt(MANUAL).find((node) => attribute(node, 'id') === 'VPSidebarNav'));
  const listed = sidebar.map((node) => url + attribute(node, 'href'));
  assert.ok(pages.length > 20);
  for (const { file, address, text } of pages) {
    const heading = textOf(nodesAt(address).find(({ tagName }) => tagName === 'h1'));
    assert.equal(heading.replace('\u200b', '').trim(), text.match(/^# (.*)/)[1].replaceAll('`', ''));
    assert.ok(listed.includes(address), `The README's table lacks ${file}`);
  }
});

test('no link, picture or frame is dead, and no anchor', () => {
  const idsAt = new Map(pages.map(({ address }) => [fileAt(address), nodesAt(address).map((n) => attribute(n, 'id'))]));
  const demos = ['index', 'play', 'editor'].map((name) => `${url}/games/demo/${name}.html`);
  const dead = [...pages.map(({ address }) => address), ...demos].flatMap((address) =>
    nodesAt(address)
      .flatMap((node) => attribute(node, 'href') ?? attribute(node, 'src') ?? [])
      .map((link) => new URL(link, address))
      .filter((link) => link.origin === url)
      .filter(
        (link) =>
          !existsSync(fileAt(link)) || (link.hash && idsAt.get(fileAt(link))?.includes(link.hash.slice(1)) === false),
      )
      .map((link) => `${address}: ${link}`),
  );
  assert.deepEqual(dead, []);
});

test('every HTML and CSS example is live, and none of those that run names another host', () => {
  for (const { file, address, text } of pages) {
    const live = nodesAt(address).filter((node) => /^live-example (html|css|note)/.test(attribute(node, 'class')));
    assert.ok(live.length >= (text.match(/^```(html|css)$/gm) ?? []).length, file);
  }
  const folder = join(root, 'games/manual/examples');
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.html')))
    assert.doesNotMatch(readFileSync(join(folder, name), 'utf8'), /src="(https?:)?\/\//, name);
});

test('the gallery leads to the manual, and the manual back', () =>
  visit(
    `${url}/games/demo/index.html`,
    async (page) => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
      await Promise.all([page.waitForNavigation(), page.click('nav ::-p-text(Manual)')]);
      assert.equal(page.url(), MANUAL);
      await awake(page);
      await page.click('.VPNavBarHamburger');
      await (await appears(page, '.VPNavScreenMenuLink')).press('Enter');
      await appears(page, '.hero h1');
    },
    PHONE,
  ));

test('search finds a word, a phrase and a name, and leads to a page that has it', () =>
  visit(MANUAL, async (page) => {
    await awake(page);
    for (const words of ['WordPress', 'layout shift', 'game-over']) {
      await page.click('.DocSearch-Button');
      await (await appears(page, '#localsearch-input:focus')).evaluate((input) => input.select());
      await page.keyboard.sendCharacter(words);
      const first = await page.waitForFunction(
        (wanted) => {
          const result = document.querySelector('.result.selected');
          return result?.textContent.toLowerCase().includes(wanted) && result.href;
        },
        {},
        words.toLowerCase(),
      );
      const address = await first.jsonValue();
      await page.keyboard.press('Enter');
      await page.waitForFunction(
        (href, wanted) =>
          location.href === href &&
          !document.querySelector('.VPLocalSearchBox') &&
          document.querySelector('main').textContent.toLowerCase().includes(wanted),
        {},
        address,
        words.toLowerCase(),
      );
    }
  }));

test('no page is wider than a phone, and an example neither takes the focus nor scrolls the page', () =>
  visit(
    MANUAL,
    async (page) => {
      await awake(page);
      await painted(await page.waitForFrame((frame) => frame.url().includes('/examples/')), 'tetris-well');
      assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, scrollY]), ['body', 0]);
      // Each page's text takes the place of this one's, which saves starting the games of them all.
      const widthWith = async (address) => {
        const other = new DOMParser().parseFromString(await (await fetch(address)).text(), 'text/html');
        for (const frame of other.querySelectorAll('iframe')) frame.removeAttribute('src');
        document.querySelector('.VPDoc').replaceWith(other.querySelector('.VPDoc'));
        return document.documentElement.scrollWidth;
      };
      for (const { address } of pages) assert.equal(await page.evaluate(widthWith, address), PHONE.width, address);
    },
    PHONE,
  ));

test('a link to a heading stays on it as the examples above find their heights', () =>
  visit(`${MANUAL}games/stone-match.html#rule-options`, async (page) => {
    await awake(page);
    await page.$$eval('.live-example iframe', (frames) => frames.forEach((frame) => (frame.loading = 'eager')));
    await page.waitForFunction(() => {
      const { top } = document.getElementById('rule-options').getBoundingClientRect();
      const isSized = (box) => box.style.getPropertyValue('--content');
      return [...document.querySelectorAll('.live-example')].every(isSized) && top > 50 && top < 150;
    });
  }));

test('an HTML example is played by key, within a low screen, in the colours of the page', () =>
  visitExample(
    'html',
    /<tetris-well/,
    async ({ page, frame }) => {
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
      await painted(frame, 'tetris-well');
      await fits(frame);
      await pressButton(frame, 'Play');
      await frame.waitForSelector('tetris-well:state(playing)');
      const well = await frame.$('tetris-well');
      const { y, height } = await well.boundingBox();
      assert.ok(y >= 0 && y + height <= 561, `${y} ${height}`);
      while ((await well.evaluate(({ status }) => status)) === 'playing') await page.keyboard.press('Space');
      assert.equal(await well.evaluate(({ result }) => result.reason), 'top-out');
      const paper = () => getComputedStyle(document.documentElement).backgroundColor;
      assert.equal(await frame.evaluate(paper), 'rgb(17, 19, 24)');
      await page.waitForSelector('html.dark');
    },
    { width: 900, height: 560 },
  ));

test('a link shared from an example opens that example', () =>
  visitExample('html', /^(?![^]*example\.org)[^]*<tetris-well[^]*<arcade-share/, async ({ page, frame }) => {
    await frame.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
    await painted(frame, 'tetris-well');
    await pressButton(frame, 'Share');
    const [link] = (await (await frame.waitForFunction(() => window.copied)).jsonValue()).match(/http\S+/);
    assert.ok(link.startsWith(frame.url()), link);
    await page.goto(link);
    await painted(page, 'tetris-well');
    await appears(page, '#back a');
  }));

test('a form shows what it would send, and stays', () =>
  visitExample('html', /<form(?! method="dialog")[^]*<stone-match/, async ({ frame }) => {
    await painted(frame, 'stone-match');
    await frame.$eval('stone-match', (game) => (game.moves = 1));
    await fits(frame);
    await swapToTheEnd(frame);
    await (await frame.$('form > button')).press('Enter');
    assert.match(await printedIn(frame), /^The form would send [^]*stone-match/);
    await fits(frame);
  }));

test('a CSS example styles its game', () =>
  visitExample('css', /^dice-craps \{[^}]*--arcade-accent/m, async ({ frame, code }) => {
    await painted(frame, 'dice-craps');
    const accent = await frame.$eval('dice-craps', (game) =>
      getComputedStyle(game).getPropertyValue('--arcade-accent'),
    );
    assert.equal(accent, code.match(/--arcade-accent: (.*?);/)[1]);
  }));

test('a script runs when asked, and shows what it prints', () =>
  visitExample('js', /arcade-elements\/logic[^]*console\.log.*\/\/ /, async ({ frame, code }) => {
    assert.equal(await frame.$eval('#printed', (log) => log.textContent), '');
    await pressButton(frame, 'Run');
    assert.equal((await printedIn(frame)).trim(), code.match(/console\.log.*\/\/ (.*)/)[1]);
  }));

test('a script that defines a game shows it', () =>
  visitExample('js', /defineGame\(/, async ({ frame, code }) => {
    await pressButton(frame, 'Run');
    await painted(frame, code.match(/name: '(.*?)'/)[1]);
    await fits(frame);
  }));

test('an example that needs a score server names the command that starts one', () =>
  visitExample('html', /<arcade-room src="https:\/\/scores\.example\.org/, async ({ frame, box }) => {
    assert.equal(frame, undefined);
    assert.match(await box.evaluate((note) => note.textContent), /npm run rooms/);
  }));

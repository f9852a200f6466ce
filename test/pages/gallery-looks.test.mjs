// The gallery's swatches, and the pictures on its cards of whole pages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skins } from '../../build/folders.mjs';
import { pageVisitor, painted } from '../support/pages.mjs';
import { KIT_MAP, serveSite } from '../support/site-server.mjs';

const site = await serveSite();
const visit = await pageVisitor();
const gallery = `${site.url}/demo/index.html`;

const SURFACES = { plain: 'rgb(251, 250, 248)', candy: 'rgb(255, 228, 241)', brand: 'rgb(255, 246, 227)' };

const swatch = (name) => `.swatch [value=${name}]`;
const fetchedSkins = () => [...new Set(site.asked.flatMap((path) => path.match(/skins\/(\w+)/)?.[1] ?? []))];
const tagToCopy = (page) => page.$eval('.code pre', ({ textContent }) => textContent.split('\n').at(-1));

/** Waits until every game has the look's surface. */
const allWear = (page, look) =>
  page.waitForFunction(
    (surface) =>
      [...document.querySelectorAll('.stand *')]
        .filter(({ localName }) => /^(?!arcade)\w+-/.test(localName))
        .map(({ shadowRoot }) => shadowRoot?.querySelector('[part=frame]'))
        .every((frame) => frame && getComputedStyle(frame).backgroundColor === surface),
    {},
    SURFACES[look],
  );

for (const [width, height] of [
  [320, 568],
  [375, 667],
  [900, 700],
  [1280, 720],
])
  test(`the swatches and a game are on the first screen at ${width}×${height}, and a look moves neither`, () =>
    visit(
      gallery,
      async (page) => {
        await painted(page, 'tetris-well');
        const places = () =>
          page.$$eval('.swatches, tetris-well', (nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
        const [row, game] = await places();
        assert.ok(row.bottom < game.top && row.right <= width, JSON.stringify(row));
        assert.ok(game.top < height - 200, `the game begins at ${game.top}`);
        await page.click(swatch('brand'));
        assert.deepEqual(
          (await places()).slice(0, 2).map(({ top }) => top),
          [row.top, game.top],
        );
      },
      { width, height },
    ));

test('a swatch reskins every game where it stands, fetches one skin, and reaches the code and the links', () =>
  visit(gallery, async (page) => {
    const values = await page.$$eval('[role=radiogroup] [type=radio]', (radios) => radios.map(({ value }) => value));
    assert.deepEqual(values.toSorted(), ['plain', 'brand', ...skins].sort());
    await allWear(page, 'plain');
    assert.deepEqual(fetchedSkins(), []);
    const played = () => page.$eval('lights-out', ({ status, record }) => ({ status, record }));
    const botsSeed = () => page.$eval('tetris-well', ({ record }) => record.seed);
    const seed = await botsSeed();
    await page.click('lights-out >>> [role=gridcell]');
    const before = await played();
    assert.equal(before.record.actions.length, 1);

    await page.focus(swatch('plain'));
    await page.keyboard.press('ArrowRight');
    await allWear(page, 'candy');
    assert.deepEqual(fetchedSkins(), ['candy']);
    assert.equal(await tagToCopy(page), '<tetris-well rules="modern" skin="candy"></tetris-well>');
    await page.click(swatch('brand'));
    await allWear(page, 'brand');
    assert.match(await tagToCopy(page), /logo-src="http:\S+logo.svg" backdrop-src="http:\S+" style="--arcade-surface/);
    await page.click(swatch('candy'));
    assert.deepEqual([await played(), await botsSeed()], [before, seed]);

    await page.click('[data-game=tetris-well] .choices ::-p-text(Sprint)');
    await allWear(page, 'candy');
    const links = () => page.$$eval('main [href*="play.html"]', (all) => all.map(({ search }) => search));
    assert.ok((await links()).includes('?game=tetris-well&rules=modern&lines=40&skin=candy'));
    for (const link of await links()) assert.match(link, /^(?!.*(src|--)).*&skin=candy$/);

    await page.click(swatch('plain'));
    await allWear(page, 'plain');
    assert.equal(await tagToCopy(page), '<tetris-well rules="modern"></tetris-well>');
    assert.doesNotMatch(String(await links()), /skin|theme/);
  }));

test('the brand goes whole to the playground, and is still on after Back', () =>
  visit(gallery, async (page) => {
    await page.click(swatch('brand'));
    await Promise.all([page.waitForNavigation(), page.click('[data-game=stone-match] a')]);
    assert.equal(await page.$eval('#caveats', ({ textContent }) => textContent), '');
    const code = await page.$eval('#markup', ({ textContent }) => textContent);
    assert.match(code, /stone-srcs=.*logo-src=.*backdrop-src=.*--arcade-tray/);
    await page.goBack();
    await allWear(page, 'brand');
  }));

test("an author's game fetches its skin when the standalone kit is imported as a module", () => {
  const map = KIT_MAP.replaceAll('auto/kit.js', 'standalone/kit.module.js');
  const game = '<script type="module" src="/demo/kit/snake.js"></script><p class="stand"><snake-pit skin="candy">';
  return visit(site.page(map + game), (page) => allWear(page, 'candy'));
});

test('each card of a whole page has a small, lazy picture of that page, of the size that it gives', () =>
  visit(gallery, async (page) => {
    for (const card of await page.$$('.recipes li')) {
      const { given, real, loading, bytes, shown, linked } = await card.$eval('img', async (image) => {
        const file = await (await fetch(image.src)).blob();
        const { width, height } = await createImageBitmap(file);
        return {
          given: ['width', 'height'].map((name) => Number(image.getAttribute(name))),
          real: [width, height],
          loading: image.loading,
          bytes: file.size,
          shown: image.dataset.page,
          linked: image.parentNode.querySelector('a')?.getAttribute('href'),
        };
      });
      // The rooms' page is no part of the static site, so it has no link.
      assert.deepEqual([real, loading, linked ?? 'rooms/index.html'], [given, 'lazy', shown]);
      assert.ok(bytes < 60_000, `the picture of ${shown} has ${bytes} bytes`);
    }
  }));

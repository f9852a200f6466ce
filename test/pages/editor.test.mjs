// The level editor throws no work away.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { listen, serveFiles } from '../../demo/files.mjs';
import { pageVisitor } from '../support/pages.mjs';

const { server, url } = await listen(serveFiles, 0);
const visit = await pageVisitor();
after(() => server.close());

const EDITOR = `${url}/demo/editor.html`;
const KEY = 'arcade-elements:level-editor';
const DESK = { width: 1280, height: 900 };
const PHONE = { width: 320, height: 700, isMobile: true, hasTouch: true };

const edit = (use, viewport = DESK) => visit(EDITOR, use, viewport, { isStranger: true });
const linkTo = (...levels) => `?${new URLSearchParams({ levels: JSON.stringify(levels) })}`;

const text = (page, selector) => page.$eval(selector, (node) => node.textContent);
const rows = (page) =>
  page.$$eval('#board [role=row]', (all) => all.map((row) => [...row.children].map((at) => at.dataset.mark).join('')));
const topRow = async (page) => (await rows(page))[0];
const levels = (page) => page.$$eval('#levels button', (all) => all.map((button) => button.textContent.trim()));
const cell = (name) => `#board [aria-label^=${name}]`;
const placeOf = async (page, name) => Object.values(await (await page.$(cell(name))).clickablePoint());

/** A page that rewrites its own address has not been left, so this waits for another to load. */
const follow = (page, selector) =>
  Promise.all([new Promise((resolve) => page.once('load', resolve)), page.click(selector)]);

async function chord(page, ...keys) {
  for (const key of keys) await page.keyboard.down(key);
  for (const key of keys) await page.keyboard.up(key);
}

/** The pointer reports only these cells, as a quick one does. */
async function drag(page, first, ...others) {
  await page.mouse.move(...(await placeOf(page, first)));
  await page.mouse.down();
  for (const name of others) await page.mouse.move(...(await placeOf(page, name)));
  await page.mouse.up();
}

test('a quick drag skips no cell and is one step, by the buttons and by the keys', () =>
  edit(async (page) => {
    await page.click(cell('a1'));
    const before = await rows(page);
    await drag(page, 'a7', 'g7', 'g5');
    const painted = ['~~~~~~~', '......~', '......~', '.......', '.......', '.......', '~......'];
    assert.deepEqual(await rows(page), painted);
    for (const [undo, redo] of [
      [() => page.click('#undo'), () => page.click('#redo')],
      [() => chord(page, 'Control', 'KeyZ'), () => chord(page, 'Control', 'KeyY')],
      [() => chord(page, 'Meta', 'KeyZ'), () => chord(page, 'Meta', 'Shift', 'KeyZ')],
    ]) {
      await undo();
      assert.deepEqual(await rows(page), before);
      await redo();
      assert.deepEqual(await rows(page), painted);
    }
  }));

test('a finger paints with a flick and undoes at once, and is told of no keys', () =>
  edit(async (page) => {
    // The touches are stamped as a flick, however long the test takes to send them.
    const [input, start] = [await page.createCDPSession(), Date.now() / 1000];
    const stroke = [['touchStart', 'a7'], ['touchMove', 'd7'], ['touchMove', 'g7'], ['touchEnd']];
    for (const [index, [type, name]] of stroke.entries()) {
      const touchPoints = name ? [await (await page.$(cell(name))).clickablePoint()] : [];
      await input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + 0.016 * index });
    }
    assert.equal(await topRow(page), '~~~~~~~');
    await page.tap('#undo');
    await page.waitForSelector('#undo[aria-disabled=true]');
    assert.equal(await topRow(page), '.......');
    assert.doesNotMatch(await page.$eval('main', (main) => main.innerText), /click|keys|space/i);
  }, PHONE));

test('a text field keeps its own undo, and all that is typed in it is one step', () =>
  edit(async (page) => {
    await page.click(cell('a7'));
    await page.type('[name=label]', 'Ice');
    await chord(page, 'Control', 'KeyZ');
    assert.notDeepEqual(await levels(page), ['1 Ice']);
    await chord(page, 'Control', 'Shift', 'KeyZ');
    assert.deepEqual([await levels(page), await topRow(page)], [['1 Ice'], '~......']);
    await page.click('#undo');
    assert.deepEqual([await levels(page), await topRow(page)], [['1'], '~......']);
  }));

test('a board that shrinks and grows again has all its cells, also after a reload', () =>
  edit(async (page) => {
    await page.select('[name=columns]', '9');
    await drag(page, 'b7', 'i7');
    await page.select('[name=columns]', '5');
    await page.reload();
    await page.click(cell('a7'));
    await page.select('[name=columns]', '9');
    assert.equal(await topRow(page), '~~~~~~~~~');
  }));

test('examples come only when asked for, and a removed level comes back in its place', () =>
  edit(async (page) => {
    assert.equal((await text(page, '#markup')).match(/<arcade-level /g).length, 1);
    await page.click('#examples');
    await page.click('#levels :nth-child(2)');
    await page.click('#remove');
    assert.deepEqual(await levels(page), ['1 Thin ice', '2 Delivery']);
    await page.click('#levels :nth-child(1)');
    await page.reload();
    await page.click('#undo');
    assert.deepEqual(await levels(page), ['1 Thin ice', '2 Crates', '3 Delivery']);
    assert.equal(await text(page, '#levels [aria-pressed=true]'), '2 Crates');
  }));

test('there is no code to copy while a level has an error, and the box says which', () =>
  edit(async (page) => {
    await page.type('[name=goals]', 'crates');
    await page.click('#add');
    assert.match(await text(page, '#unfinished'), /Level 1: goals must leave out crates/);
    assert.equal(await page.$eval('.copy', ({ disabled }) => disabled), true);
    await page.click('#levels :nth-child(1)');
    await page.click('#brushes [value="#"]');
    await page.click(cell('a1'));
    assert.equal(await text(page, '#unfinished'), '');
    assert.equal((await text(page, '#markup')).match(/<arcade-level /g).length, 2);
  }));

test("the work outlasts the site's links and the Back button, and goes to the playground and back", () =>
  edit(async (page) => {
    await page.click(cell('a7'));
    await follow(page, '.masthead nav [href*="play.html"]');
    await page.type('#levels input', 'Mine');
    await follow(page, '.masthead [href*="editor.html"]');
    assert.deepEqual([await levels(page), await topRow(page)], [['1 Mine'], '~......']);
    await page.click(cell('b7'));
    await page.goto(`${url}/demo/play.html?game=stone-match&levels`);
    await follow(page, '.masthead [href*="editor.html"]');
    assert.deepEqual([await levels(page), await topRow(page)], [['1 Mine'], '~~.....']);
    await page.click(cell('c7'));
    await page.goBack();
    await page.goBack();
    assert.equal(await topRow(page), '~~~....');
  }));

test("a link's levels open however their rows are parted, and cost nobody their own", () =>
  edit(async (page) => {
    await page.click(cell('a7'));
    const board = ['#....', '.~~..', '..P..', '.....', '....%'];
    for (const [index, between] of ['\r\n  ', ' ', ', ', ' ／ '].entries()) {
      await page.goto(EDITOR + linkTo([`L${index}`, `layout="${board.join(between).toLowerCase()}"`]));
      assert.deepEqual(await rows(page), board);
      assert.match(await text(page, '#news'), /came with the link/);
      await page.click('#undo');
      assert.equal(await topRow(page), '~......');
    }
    await page.goto(EDITOR + linkTo(['Cut', 'moves="5"']).slice(0, -9));
    assert.match(await text(page, '#news'), /damaged or cut short/);
    assert.equal(await topRow(page), '~......');
  }));

test('two tabs edit the same work', () =>
  edit(async (first) => {
    await first.click(cell('a7'));
    const second = await first.browserContext().newPage();
    await second.goto(EDITOR);
    await second.click(cell('b7'));
    await first.bringToFront();
    await first.waitForSelector('[aria-label="b7, Frost"]');
    await first.click(cell('c7'));
    await second.bringToFront();
    await second.waitForSelector('[aria-label="c7, Frost"]');
    await second.click('#undo');
    assert.equal(await topRow(second), '~~.....');
  }));

const TROUBLES = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES))
  test(`with storage that is ${trouble}, it says so, and the address keeps the work`, () =>
    edit(async (page) => {
      await page.click(cell('a7'));
      await page.evaluate(cause);
      await page.evaluateOnNewDocument(cause);
      await page.click(cell('b7'));
      assert.match(await text(page, '#warning'), /can’t be saved/);
      await page.reload();
      assert.equal(await topRow(page), '~~.....');
    }));

test('rubbish in storage is reported, and stays until the first change', () =>
  edit(async (page) => {
    const step = { work: { settings: [], levels: [{ label: 1 }] }, from: 0, to: 0 };
    for (const rubbish of ['{"steps":[', 'null', '{"steps":[],"at":0}', JSON.stringify({ steps: [step], at: 0 })]) {
      await page.evaluate((...entry) => localStorage.setItem(...entry), KEY, rubbish);
      await page.goto(EDITOR);
      assert.match(await text(page, '#warning'), /damaged/);
      assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), rubbish);
    }
    await page.click(cell('a7'));
    await page.goto(EDITOR);
    assert.deepEqual([await topRow(page), await text(page, '#warning')], ['~......', '']);
  }));

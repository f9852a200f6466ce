import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { launchChromium } from './chromium.mjs';

export const tags = readdirSync('src/elements');

export async function run(cwd, command, ...parameters) {
  try {
    return (
      await promisify(execFile)(command, parameters, { cwd, maxBuffer: 1e8, shell: process.platform === 'win32' })
    ).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A folder outside the checkout, removed when the file's tests end. */
export function temporaryFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'arcade-elements-')));
  return folders.at(-1);
}

/** Returns a function that opens a page, runs a test on it, and fails if the page had an error or a warning. A stranger has storage of their own. */
export async function pageVisitor() {
  const browser = await launchChromium();
  after(() => browser.close());
  return async (url, test, viewport = { width: 1000, height: 900 }, { isStranger = false, prepare } = {}) => {
    const context = isStranger ? await browser.createBrowserContext() : browser;
    const page = await context.newPage();
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on(
      'console',
      (message) =>
        /error|warn/.test(message.type()) && problems.push(`${message.text()} ${message.location().url ?? ''}`),
    );
    await page.evaluateOnNewDocument(() => {
      window.endings = [];
      document.addEventListener('game-over', ({ detail }) => window.endings.push(detail));
    });
    await page.setViewport(viewport);
    try {
      await prepare?.(page);
      await page.goto(url);
      await test(page, problems);
      assert.deepEqual(problems, []);
    } finally {
      await (isStranger ? context : page).close();
    }
  };
}

/** Without `visible`, Puppeteer looks again only when the light DOM changes. */
export const appears = (page, selector) => page.waitForSelector(selector, { visible: true });

/** Waits for a game that can be played. A canvas alone may be the loader's first board, which comes before it. */
export const painted = (page, game) => appears(page, `${game}:defined:not(:state(loading)) >>> canvas[width]`);

/** Returns the `name` and `bytes` of the download that `start` begins. Its file exists before it is whole. */
export async function downloadOf(page, start) {
  const downloadPath = temporaryFolder();
  const session = await page.browser().target().createCDPSession();
  const browserContextId = page.browserContext().id;
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allowAndName',
    eventsEnabled: true,
    downloadPath,
    browserContextId,
  });
  let name;
  session.on('Browser.downloadWillBegin', ({ suggestedFilename }) => (name = suggestedFilename));
  const ended = new Promise((resolve, reject) => {
    session.on('Browser.downloadProgress', (progress) => progress.state === 'inProgress' || resolve(progress));
    setTimeout(reject, 30_000, new Error('No download has ended')).unref();
  });
  const [{ state, guid }] = await Promise.all([ended, start()]);
  await session.detach();
  assert.equal(state, 'completed');
  return { name, bytes: readFileSync(join(downloadPath, guid)) };
}

/** Waits for the page's nth `game-over`, and returns its detail. */
export async function ending(page, index = 0) {
  return (await page.waitForFunction((at) => window.endings[at], { timeout: 90_000 }, index)).jsonValue();
}

/** Starts the page's `<tetris-well>` with its button, and drops pieces by key until the well is full. */
export async function topOut(page, key = 'Space') {
  await (await appears(page, 'tetris-well >>> [part~=primary]')).click();
  while ((await page.$eval('tetris-well', (well) => well.status)) === 'playing') await page.keyboard.press(key);
}

/** Plays the first legal swap by mouse until the game ends. */
export async function swapToTheEnd(page) {
  const board = await page.$('stone-match');
  await board.scrollIntoView();
  for (;;) {
    await page.waitForFunction((element) => !element.shadowRoot.querySelector('[aria-busy=true]'), {}, board);
    const { swap, columns, rows } = await board.evaluate((game) => ({
      swap: !game.result && game.state.swaps[0],
      columns: game.columns,
      rows: game.rows,
    }));
    if (!swap) return;
    const cells = await board.$$('>>> [role=gridcell]');
    for (const name of swap.split('-')) await cells[(rows - name.slice(1)) * columns + name.charCodeAt(0) - 97].click();
  }
}

/** The visible button of that name, in the page or in any shadow root. */
export function buttonNamed(page, name) {
  const find = (wanted) => {
    const all = (root) =>
      [...root.querySelectorAll('*')].flatMap((node) => [node, ...(node.shadowRoot ? all(node.shadowRoot) : [])]);
    const nameOf = (node) => (node.ariaLabel ?? node.textContent.trim()).replace(/[\u2068\u2069]/g, '');
    return all(document).find(
      (node) =>
        node.localName === 'button' && node.checkVisibility({ visibilityProperty: true }) && nameOf(node) === wanted,
    );
  };
  return page.waitForFunction(find, { polling: 50 }, name);
}

/** Presses a button by key, which no guard against slips holds back. */
export const pressButton = async (page, name) => (await buttonNamed(page, name)).press('Enter');

/** Waits until the text is shown somewhere in the element or its shadow root. */
export const shows = (page, tag, text) => appears(page, `${tag} >>> ::-p-text(${JSON.stringify(text)})`);

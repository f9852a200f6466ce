// Takes the pictures on the gallery's cards of whole pages, from the last build: npm run pictures
// The gallery names them: each <img> under .recipes has its page in data-page, and its size.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../test/support/chromium.mjs';

/** The window's width. A page that needs another, to show what it is about, is listed. */
const WIDTH = 820;
const WIDTHS = {
  'promotion.html': 1060,
  'levels.html': 1200,
  'tetris-lessons.html': 1100,
  'craps-lessons.html': 1200,
  'wuzifei-puzzles.html': 1200,
};

/** A start screen would hide these pages' boards, so their games are played by the bot for this many seconds. */
const PLAYED = { 'recipes/daily.html': 7, 'recipes/own-buttons.html': 7, 'recipes/404.html': 2 };

/** The promotion needs its score server, which serves the other pages too. */
async function serve(folder) {
  const server = spawn(process.execPath, ['demo/promotion/server.mjs', '--folder', folder], {
    env: { ...process.env, PORT: '0', HOST_ADDRESS: '127.0.0.1' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
    const [site] = String(text).match(/http:\S+\/demo\//) ?? [];
    if (site) return { server, site };
  }
  throw new Error('The score server did not start. Build it with: npm --prefix server run setup');
}

async function cardsOf(page, site) {
  await page.setJavaScriptEnabled(false);
  await page.goto(`${site}index.html`);
  return page.$$eval('.recipes img', (images) =>
    images.map((image) => ({
      address: image.dataset.page,
      file: image.getAttribute('src'),
      width: Number(image.getAttribute('width')),
      height: Number(image.getAttribute('height')),
    })),
  );
}

async function letBotPlay(page, seconds) {
  await page.$eval('[rules]', (game) => {
    for (const name of ['daily', 'tries']) game.removeAttribute(name);
    Object.assign(game, { seed: 'picture', autoplay: true });
  });
  await sleep(seconds * 1000);
  await page.$$eval('>>> button::-p-text(Play it yourself)', (buttons) => buttons.forEach((each) => each.remove()));
}

async function take(page, site, { address, file, width, height }) {
  const across = WIDTHS[address] ?? WIDTH;
  const scale = width / across;
  await page.setViewport({ width: across, height: Math.round(height / scale) });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }]);
  await page.goto(site + address, { waitUntil: 'networkidle0' });
  await page.waitForSelector('>>> canvas[width]', { visible: true });
  await (address in PLAYED ? letBotPlay(page, PLAYED[address]) : sleep(1000));
  const clip = { x: 0, y: 0, ...page.viewport(), scale };
  await page.screenshot({ path: `demo/${file}`, quality: 75, clip });
  console.log(`demo/${file}`);
}

const folder = mkdtempSync(join(tmpdir(), 'arcade-pictures-'));
const { server, site } = await serve(folder);
let browser;
try {
  browser = await launchChromium();
  const cards = await cardsOf(await browser.newPage(), site);
  for (const card of cards.filter(({ address }) => address.includes(process.argv[2] ?? ''))) {
    const page = await browser.newPage();
    await take(page, site, card);
    await page.close();
  }
} finally {
  await browser?.close();
  server.kill();
  await once(server, 'exit');
  rmSync(folder, { recursive: true });
}

// The demo campaign as `npm run campaign` starts it: from the first level to the till, and the owner's page.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { TOKEN, launch, until } from '../../server/test/support/servers.mjs';
import { buttonNamed, downloadOf, pageVisitor, pressButton, temporaryFolder } from '../support/pages.mjs';
import { claimAs, codeOn, playOnce, says, violationsIn } from './campaign-support.mjs';

const PHONE = { width: 320, height: 640, hasTouch: true };
const SLY = '<img src=x onerror=go()>';

const folder = temporaryFolder();
const server = await launch('demo/promotion/server.mjs', ['--folder', folder], { env: { PORT: '0' } });
after(() => server.stop());
const visit = await pageVisitor();
const shopToken = JSON.parse(readFileSync(join(folder, 'tokens.json'), 'utf8')).shop;

const open = (path, steps, viewport) =>
  visit(
    server.url + path,
    async (page, problems) => {
      page.on('dialog', (dialog) => dialog.accept());
      await steps(page);
      problems.splice(0, Infinity, ...problems.filter((problem) => !problem.startsWith('Failed to load resource')));
    },
    viewport,
    { isStranger: true },
  );
const asOwner = (tab, steps) =>
  open(`/owner#token=${TOKEN}`, async (page) => {
    await (await page.waitForSelector(`nav [href$=${tab}]`)).click();
    await page.waitForSelector(`nav [href$=${tab}][aria-current]`);
    await page.waitForFunction(() => !document.body.innerText.includes('One moment'));
    await steps(page);
    assert.deepEqual(await violationsIn(page, 'body'), []);
  });

async function fill(page, selector, text) {
  await (await page.waitForSelector(selector)).evaluate((field) => field.select());
  await page.type(selector, text);
}

const won = {};

test('the owner makes the levels easy while it runs, and is told of a mistake', () =>
  asOwner('settings', async (page) => {
    await fill(page, '[name=closes]', '1/2/2099\n');
    await says(page, 'may have its day or its month first');
    await fill(page, '[name=closes]', '1 February 2099');
    for (const id of ['sip', 'rocks', 'unpack', 'drop', 'orders'])
      await fill(page, `[name="levels.${id}.goals"]`, 'score 10');
    await pressButton(page, 'Save');
    await says(page, 'Saved, and in force.');
  }));

test('a visitor wins every level of a page that has no script of its own', () =>
  open(
    '/demo/promotion.html',
    async (page) => {
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      assert.deepEqual(await page.$$eval('script', (all) => all.map((script) => script.getAttribute('src'))), [
        '../dist/auto/arcade.js',
      ]);
      await says(page, 'February 1, 2099');
      assert.equal(await page.$eval('stone-match', ({ displayName }) => displayName), 'Drop the can');
      await playOnce(page);
      await claimAs(page, 'ada@example.org');
      won.code = await codeOn(page);
      won.picture = await (await page.$('arcade-campaign >>> [part=coupon]')).screenshot({ encoding: 'base64' });
      for (let level = 2; level <= 5; level++) {
        await pressButton(page, 'Next level');
        await playOnce(page);
      }
      await claimAs(page, 'ada@example.org');
      await until(async () => (await page.$$('arcade-campaign >>> [part=code]')).length === 2);
    },
    PHONE,
  ));

test('the till scans the code, survives a lost answer, tells a second try, and undoes a slip', () =>
  open(
    `/staff#token=${shopToken}`,
    async (page) => {
      await says(page, 'High Street');
      assert.equal(new URL(page.url()).hash, '');
      await fill(page, 'input', 'AAAA-AAAA\n');
      await says(page, 'No such code');
      // The camera sees the visitor's screen, a little askew.
      await page.evaluate(async (picture) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
        await image.decode();
        const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
        const context = canvas.getContext('2d');
        context.rotate(0.15);
        setInterval(() => context.drawImage(image, 200, 0), 50);
        navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
      }, won.picture);
      await (await buttonNamed(page, 'Scan')).tap();
      await says(page, 'A free can');
      assert.equal(await page.$eval('input', ({ value }) => value), won.code);
      assert.deepEqual(await violationsIn(page, 'body'), []);

      await page.evaluate(() => {
        const real = fetch;
        window.fetch = (...all) => real(...all).then(() => Promise.reject(new TypeError('Failed to fetch')));
      });
      await (await buttonNamed(page, 'Redeem')).tap();
      await says(page, 'The server does not answer');
      await page.reload();
      await (await buttonNamed(page, 'Ask again')).tap();
      await says(page, 'Hand over the prize.');
      await fill(page, 'input', `${won.code.toLowerCase()}\n`);
      await says(page, 'Already used');
      await says(page, 'at High Street');
      await (await buttonNamed(page, 'Undo')).tap();
      await (await buttonNamed(page, 'Redeem')).tap();
      await says(page, 'Hand over the prize.');
    },
    PHONE,
  ));

test('the owner sees the funnel, the chart and the stock', () =>
  asOwner('results', async (page) => {
    const funnel = await page.$$eval('.funnel tr', (all) =>
      all.map(({ cells }) => `${cells[0].innerText} ${cells[1].innerText}`),
    );
    assert.deepEqual(
      [funnel[0], funnel[1], ...funnel.slice(-3)],
      ['Players 1', 'Games 5', 'Won: Last orders 1', 'Claims 2', 'Redemptions 1'],
    );
    await says(page, '499 left');
    await page.select('main select', 'Games');
    assert.match(await page.$eval('.chart title', ({ textContent }) => textContent), /: 5$/);
  }));

test("a visitor's name stays text, and the owner removes it and then the score", async () => {
  await open('/demo/promotion.html', async (page) => {
    await says(page, 'First sip');
    await playOnce(page);
    await says(page, 'You have won');
    won.player = await page.evaluate(() => JSON.parse(localStorage.getItem('arcade-elements:arcade-scores')).player);
  });
  await server.post('fizzwick/name', { player: won.player, name: SLY });
  await asOwner('scores', async (page) => {
    await fill(page, '[name=text]', 'img\n');
    await says(page, 'Found 1.');
    await says(page, SLY);
    await pressButton(page, 'Remove name');
    await says(page, 'Removed.');
    await page.$eval('[name=text]', (field) => (field.value = ''));
    await pressButton(page, 'Search');
    await until(async () => (await page.$$('tbody tr')).length === 2);
    assert.ok(!(await page.evaluate(() => document.body.innerText)).includes(SLY));
  });
});

test('the owner searches, exports and erases', () =>
  asOwner('claims', async (page) => {
    const download = async (button, name) => {
      const file = await downloadOf(page, () => pressButton(page, button));
      assert.equal(file.name, name);
      return String(file.bytes);
    };
    await fill(page, '[name=text]', `${won.code.toLowerCase()}\n`);
    await says(page, 'Found 1.');
    assert.match(
      await download('Export as CSV', 'fizzwick-claims.csv'),
      new RegExp(`ada@example.org.*${won.code}.*High Street`),
    );
    assert.equal(JSON.parse(await download('Export ada@example.org', 'person.json')).scores.length, 5);
    await pressButton(page, 'Erase ada@example.org');
    await says(page, 'Erased. Claims: 2. Scores: 5.');
    assert.ok(!(await page.evaluate(() => document.body.innerText)).includes('ada@'));
  }));

test('the owner imports codes, and is told the line of a mistake', () =>
  asOwner('codes', async (page) => {
    const file = join(folder, 'codes.csv');
    for (const [text, news] of [
      ['Code\nCAN-001\n1,2E+11', 'Line 3'],
      ['Code\nCAN-001\nCAN-002', 'Codes added: 2.'],
    ]) {
      writeFileSync(file, text);
      await (await page.$('[type=file]')).uploadFile(file);
      await says(page, news);
    }
  }));

test('the owner makes a link for a rehearsal', () =>
  asOwner('rehearsal', async (page) => {
    await fill(page, '[name=page]', `${server.url}/demo/promotion.html\n`);
    const link = await (await page.waitForSelector('main a')).evaluate(({ href }) => href);
    await open(link.replace(server.url, ''), (other) => says(other, 'Rehearsal: these codes'));
    await page.bringToFront();
  }));

test("a shop's link opens the till until it is revoked, and never the owner's page", () =>
  asOwner('shops', async (page) => {
    await fill(page, '[name=text]', `${SLY}\n`);
    const { hash } = new URL(await (await page.waitForSelector('main a')).evaluate(({ href }) => href));
    await open(`/owner${hash}`, (other) => says(other, 'That token is wrong'));
    await open(`/staff${hash}`, async (till) => {
      await says(till, SLY);
      await pressButton(page, `Revoke ${SLY}`);
      await says(page, 'Revoked.');
      await fill(till, 'input', `${won.code}\n`);
      await says(till, 'has been revoked');
    });
  }));

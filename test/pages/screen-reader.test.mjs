// Clicks through Chromium's own accessibility action, which is what a screen reader or voice control asks for.
import assert from 'node:assert/strict';
import { createHash, generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { chromiumArgs, findChromium } from '../support/chromium.mjs';
import { serveMarkup } from '../support/page-server.mjs';
import { temporaryFolder } from '../support/pages.mjs';

// `chrome.automation` is open only to an extension that is named on the command line, and a key fixes its name.
const key = generateKeyPairSync('rsa', { modulusLength: 1024 }).publicKey.export({ type: 'spki', format: 'der' });
const digest = createHash('sha256').update(key).digest('hex').slice(0, 32);
const id = [...digest].map((digit) => String.fromCharCode(97 + parseInt(digit, 16))).join('');
const extension = temporaryFolder();
const manifest = { manifest_version: 3, name: 'Reader', version: '1', key: key.toString('base64') };
writeFileSync(
  `${extension}/manifest.json`,
  JSON.stringify({ ...manifest, automation: { desktop: true }, background: { service_worker: 'worker.js' } }),
);
writeFileSync(`${extension}/worker.js`, '');

const { address } = await serveMarkup();
const browser = await puppeteer.launch({
  executablePath: await findChromium(),
  args: [...chromiumArgs, `--allowlisted-extension-id=${id}`, '--force-renderer-accessibility'],
  pipe: true,
  enableExtensions: [extension],
});
after(() => browser.close());
const reader = await (await browser.waitForTarget((target) => target.type() === 'service_worker')).worker();
const [page] = await browser.pages();

/** Does the default action of the node whose name starts so, and waits until the page has had the click. */
async function activate(name) {
  await page.evaluate(() => {
    window.clicked = new Promise((resolve) =>
      addEventListener('click', () => setTimeout(resolve), { once: true, capture: true }),
    );
  });
  await reader.evaluate(async (start) => {
    const desktop = await new Promise((resolve) => globalThis.chrome.automation.getDesktop(resolve));
    for (let tries = 0; tries < 200; tries++) {
      const nodes = desktop.findAll({ attributes: { name: new RegExp(`^${start}`) } });
      const node = nodes.find(({ role, root }) => /cell|button/i.test(role) && root.role === 'rootWebArea');
      if (node) return node.doDefault();
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`Nothing is named ${start}`);
  }, name);
  await page.evaluate(() => window.clicked);
}

const cases = [
  ['wuzifei-board', 'black="human"', ['b1,', 'b3,'], ['b1-b3']],
  ['stone-match', 'position="12341/34123/12P41/53523/45251" columns="5" rows="5" moves="9"', ['b1,', 'b2,'], ['b1-b2']],
  ['tetris-well', 'controls="touch"', ['Play', 'Left', 'Turn', 'Drop'], ['left', 'cw', 'drop']],
  ['dice-craps', 'rules="casino"', ['Field:', 'Roll'], ['bet field 10', 'roll']],
  ['bounce-box', 'rules="juggle"', ['Play'], []],
];
for (const [tag, attributes, names, actions] of cases) {
  test(`a screen reader's click works <${tag}>`, async () => {
    await page.goto(address(`<${tag} ${attributes}></${tag}>`));
    for (const name of names) await activate(name);
    const found = await page.$eval(tag, ({ status, record }) => [status, record.actions.map(([, action]) => action)]);
    assert.deepEqual(found, ['playing', actions]);
  });
}

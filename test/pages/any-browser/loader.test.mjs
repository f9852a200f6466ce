import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGame, packRecord } from 'arcade-elements/logic';
import { hidingRule } from '../../../build/room-rules.mjs';
import { LOADER, serveSite } from '../../support/site-server.mjs';
import { WITNESS, openTab, topOut } from '../../support/tab.mjs';

const [site, cdn] = [await serveSite(), await serveSite({ allowsOtherOrigins: true })];
const tab = await openTab();
const { askedFor, hold, parts } = site;
beforeEach(site.reset);

const open = (markup, headers) => tab.open(site.page(WITNESS + markup, headers));
const FAR = '<div style="height: 5000px"></div>';

for (const [way, script] of Object.entries({
  'a plain script': '<script src="/dist/auto/arcade.js"></script>',
  'a deferred script with a version': '<script src="/dist/auto/arcade.js?ver=6.1/2" defer></script>',
  'a module with a version': '<script type="module" src="/dist/auto/arcade.js?ver=1"></script>',
  'a plain script from another origin': `<script src="${cdn.url}/dist/auto/arcade.js?ver=1" async></script>`,
  'a module from another origin': `<script type="module" src="${cdn.url}/dist/auto/arcade.js"></script>`,
  'a plain script and a module at once': `<script src="/dist/auto/arcade.js"></script>${LOADER}`,
}))
  test(`it works as ${way}, and leaves the page no names`, async () => {
    const markup = `<script>names = Object.keys(window)</script>${script}<dice-craps lang="fr"></dice-craps>`;
    await open(markup);
    await tab.shows('dice-craps', 'Lancer');
    const added = await tab.run(() => Object.keys(window).filter((name) => !window.names.includes(name)));
    assert.deepEqual(
      added.filter((name) => !/^(names|lit|reactiveElement|__)/.test(name)),
      [],
    );
  });

test('a game is fetched only as it nears the viewport, and games share the kit', async () => {
  await open(`${LOADER}${FAR}<dice-craps></dice-craps>${FAR}<arcade-scores></arcade-scores>`);
  await askedFor('arcade');
  await sleep(300);
  assert.deepEqual(parts(), ['arcade']);
  await tab.run(($) => $('dice-craps').scrollIntoView());
  await tab.painted('dice-craps');
  await Promise.all(['menu', 'ending'].map((name) => askedFor(name)));
  assert.deepEqual(
    parts(),
    'arcade arcade-scores base dice-craps dice-craps-board ending kit menu store widget'.split(' '),
  );
  site.asked = [];
  await tab.run(($) => $('dice-craps').insertAdjacentHTML('beforebegin', '<p><bounce-box></bounce-box></p>'));
  await tab.painted('bounce-box');
  assert.deepEqual(parts(), ['bounce-box', 'bounce-box-board']);
});

test('a game just below the fold of a scrolling box is fetched ahead', async () => {
  await open(`${LOADER}<main style="height: 100vh; overflow: auto">${FAR}<dice-craps></dice-craps></main>`);
  await askedFor('arcade');
  await sleep(300);
  assert.deepEqual(parts(), ['arcade']);
  await tab.run(($) => void ($('main').scrollTop = 5000 - innerHeight - 200));
  await askedFor('dice-craps');
});

test('a menu that cannot be fetched says so, and opens once it can', async () => {
  site.fails = (path) => path.includes('/menu.');
  await open(`${LOADER}<dice-craps></dice-craps>`);
  await tab.click('dice-craps >>> "Menu"');
  await tab.shows('dice-craps', 'The menu didn’t load');
  site.fails = () => false;
  await tab.press('Enter');
  await tab.shows('dice-craps', 'How to play');
});

test('a challenge link takes its visitor to a game far down the page', async () => {
  const game = createGame('dice-craps', { seed: 'lucky' });
  game.act('cash-out');
  const address = site.page(`${WITNESS}${LOADER}${FAR}<dice-craps></dice-craps><arcade-share></arcade-share>${FAR}`);
  for (const route of ['#', '#/games?tab=2&']) {
    await tab.open('about:blank');
    await tab.open(`${address}${route}arcade=dice-craps&record=${await packRecord(game.record)}`);
    await tab.shows('arcade-share', 'Can you do better?');
    await tab.until(() =>
      [...document.querySelectorAll('dice-craps, arcade-share')]
        .map((element) => element.getBoundingClientRect())
        .every(({ top, bottom }) => top >= -1 && bottom <= innerHeight + 1),
    );
  }
});

test('it works under the strict content policy, with the parts that come on demand', async () => {
  const policy =
    "default-src 'self' 'nonce-witness'; img-src data:; require-trusted-types-for 'script'; trusted-types lit-html";
  const markup = `${LOADER}<tetris-well rules="modern" sound><arcade-share slot="extra"></arcade-share></tetris-well>`;
  await open(markup, { 'content-security-policy': policy });
  await topOut(tab);
  await sleep(1000);
  await tab.click('tetris-well >>> "Watch replay"');
  await tab.until(($) => $('tetris-well >>> [part=replay]').checkVisibility());
  assert.ok(parts().includes('menu'));
});

for (const part of ['base', 'kit', 'dice-craps', 'saving'])
  test(`while the part ${part} fails the tag's own content shows, and it is tried again`, async () => {
    site.fails = (path) => path.includes(`/${part}.`);
    await open(`${LOADER}<dice-craps persist><p>No dice</p></dice-craps>`);
    await askedFor(part, 2);
    assert.ok(await tab.run(($) => $('p').checkVisibility()));
    site.fails = () => false;
    await tab.painted('dice-craps');
  });

const LEVELS = `<style>.end { display: flex }</style>
  <arcade-levels>
    <dice-craps><div slot="over" class="end">SECRET end</div></dice-craps>
    <arcade-level>First words</arcade-level><arcade-level>SECRET level</arcade-level>
    <p slot="complete">SECRET code</p>
  </arcade-levels>`;

const shownSecrets = () =>
  tab.run(() =>
    [...document.querySelectorAll('[slot], arcade-level')]
      .filter((each) => each.checkVisibility() && each.textContent.includes('SECRET'))
      .map((each) => each.textContent),
  );

for (const part of ['kit', 'dice-craps', 'arcade-levels'])
  test(`no reward, level or end screen shows while the part ${part} is late or fails`, async () => {
    const release = hold(part);
    await open(LOADER + LEVELS);
    await askedFor(part);
    assert.deepEqual(await shownSecrets(), []);
    site.fails = (path) => path.includes(`/${part}.`);
    release();
    await askedFor(part, 2);
    assert.deepEqual(await shownSecrets(), []);
    site.fails = () => false;
    await tab.painted('dice-craps');
    await tab.until(($) => $('arcade-level').checkVisibility());
    assert.deepEqual(await shownSecrets(), []);
  });

test("the page's own rule hides them where no script comes", async () => {
  await open(LEVELS);
  assert.equal((await shownSecrets()).length, 3);
  await open(`<style>${hidingRule(['arcade-levels', 'dice-craps'])}</style>${LEVELS}`);
  assert.deepEqual(await shownSecrets(), []);
});

test('a game plays in English while its language pack hangs, and then changes over', async () => {
  const release = hold('lang-fr');
  await open(`${LOADER}<dice-craps lang="fr"></dice-craps>`);
  await tab.click('dice-craps >>> "Roll"');
  await tab.until(($) => $('dice-craps').record.actions.length === 1);
  release();
  await tab.shows('dice-craps', 'Lancer');
});

for (const [lang, word] of [
  ['zh-cmn-Hans', '掷'],
  ['zh-cmn-Hant-TW', '擲'],
])
  test(`lang="${lang}" is Chinese`, async () => {
    await open(`${LOADER}<dice-craps lang="${lang}"></dice-craps>`);
    await tab.shows('dice-craps', word);
  });

test('calls on a hidden game fetch it, and are made in order', async () => {
  await open(`${LOADER}<div hidden style="margin-top: 5000px"><dice-craps></dice-craps></div>`);
  await tab.until(($) => 'act' in $('dice-craps'));
  await tab.run(($) => {
    $('dice-craps').act('roll');
    customElements.whenDefined('dice-craps').then(() => $('dice-craps').pause());
  });
  await tab.until(($) => $('dice-craps').status === 'paused');
  assert.equal(await tab.run(($) => $('dice-craps').record.actions.length), 1);
});

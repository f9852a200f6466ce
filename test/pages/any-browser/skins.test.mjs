// A page fetches the one skin that it uses, whichever way its games come.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { LOADER, serveSite } from '../../support/site-server.mjs';
import { WITNESS, openTab } from '../../support/tab.mjs';

const [site, cdn] = [await serveSite(), await serveSite()];
const tab = await openTab();
beforeEach(() => [site, cdn].forEach(({ reset }) => reset()));

const SURFACES = { plain: 'rgb(251, 250, 248)', candy: 'rgb(255, 228, 241)', paper: 'rgb(246, 238, 219)' };
const GAMES =
  '<dice-craps skin="candy"></dice-craps><arcade-scores></arcade-scores><bounce-box skin="candy"></bounce-box>';

const open = (markup, headers) => tab.open(site.page(WITNESS + markup, headers));
const skinsAsked = ({ asked }) => asked.flatMap((path) => path.match(/skins?[-/](\w+)\./)?.[1] ?? []);
const wears = (skin, path = 'dice-craps >>> [part=frame]') =>
  tab.until(($, at, color) => getComputedStyle($(at)).backgroundColor === color, path, SURFACES[skin]);

for (const [way, script, host = site, headers] of [
  ['the loader', LOADER],
  ['one script as a module', '<script type="module" src="/dist/standalone/all.js"></script>'],
  [
    'scripts of their own',
    ['dice-craps', 'arcade-scores', 'bounce-box'].map((tag) => `<script src="/dist/standalone/${tag}.js"></script>`),
  ],
  [
    'one script under Trusted Types',
    '<script src="/dist/standalone/all.js"></script>',
    site,
    { 'content-security-policy': "require-trusted-types-for 'script'; trusted-types lit-html" },
  ],
  [
    'a script from another origin that sends no CORS header, under a nonce',
    `<script nonce="witness" src="${cdn.url}/dist/standalone/all.js" defer></script>`,
    cdn,
    { 'content-security-policy': "script-src 'nonce-witness'; style-src 'none'" },
  ],
])
  test(`with ${way}, games and widgets share one fetch of their skin`, async () => {
    await open([script].flat().join('') + GAMES, headers);
    await wears('candy');
    await wears('candy', 'arcade-scores >>> .panel');
    assert.deepEqual(skinsAsked(host), ['candy']);
    await tab.run(($) => $('dice-craps').setAttribute('skin', 'paper'));
    await wears('paper', 'arcade-scores >>> .panel');
    assert.deepEqual(skinsAsked(host), ['candy', 'paper']);
  });

test('a game whose skin is lost says so once, plays in the plain look, and puts the skin on when it comes', async () => {
  site.fails = (path) => path.includes('/skins/');
  const witness =
    '<script>codes = []; addEventListener("game-error", ({ detail }) => codes.push(detail.code))</script>';
  await open(`${witness}<script src="/dist/standalone/dice-craps.js"></script><dice-craps skin="candy"></dice-craps>`);
  await wears('plain');
  await tab.until(($) => getComputedStyle($('dice-craps >>> [part=frame]')).opacity === '1');
  await tab.click('dice-craps >>> "Roll"');
  await tab.until(($) => $('dice-craps').state.rolls === 1);
  site.fails = () => false;
  await wears('candy');
  assert.deepEqual(await tab.run(($) => [window.codes, $('dice-craps').state.rolls]), [['load-failed'], 1]);
});

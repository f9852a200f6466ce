// The divs that a CMS lets through.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { games, widgets } from '../../../build/folders.mjs';
import { KIT_MAP, serveSite } from '../../support/site-server.mjs';
import { WITNESS, openTab } from '../../support/tab.mjs';

const site = await serveSite();
const tab = await openTab();

const PLAIN = '<script src="/dist/auto/arcade.js?ver=1"></script>';
const open = (markup) => tab.open(site.page(WITNESS + markup));

test('every game and widget is made from its div, also one that is added later', async () => {
  const tags = [...games, ...widgets];
  await open(PLAIN + tags.map((tag) => `<div data-arcade="${tag}"></div>`).join(''));
  assert.deepEqual(await tab.run(() => [...document.body.children].map(({ localName }) => localName)), tags);
  await tab.run(() => {
    document.body.innerHTML = '<div data-arcade=" Tetris-Well " data-rules="modern" data-time-limit="90"></div>';
  });
  await tab.painted('tetris-well');
  assert.deepEqual(await tab.run(($) => [$('tetris-well').rules, $('tetris-well').timeLimit]), ['modern', 90]);
});

test('the element keeps the id and class, and is there for a script that waits for the page', async () => {
  await open(`<script src="/dist/auto/arcade.js" defer></script>
    <div data-arcade="dice-craps" id="game" class="wide" lang="fr" data-track="a"></div>
    <script>addEventListener('DOMContentLoaded', () => {
      game.addEventListener('game-over', () => (document.title = 'Heard'));
      game.act('cash-out');
    })</script>`);
  await tab.until(() => document.title === 'Heard');
  await tab.shows('dice-craps#game.wide[data-track=a]', 'Rejouer');
});

test('nested divs keep their places among paragraphs and breaks, and the reward waits for the win', async () => {
  await open(`${PLAIN}<div data-arcade="arcade-levels"><br />
    <div data-arcade="stone-match" data-rules="modern"><p><span data-slot="stat">Mine</span></p>
      <div data-arcade="arcade-share" data-slot="extra"></div></div>
    <p></p>
    <div data-arcade="arcade-level" data-moves="5" data-goal="1" data-text="Make &lt;one&gt; match"></div>
    <p data-slot="complete">CODE</p></div>`);
  await tab.painted('stone-match');
  await tab.shows('arcade-levels', 'Make <one> match');
  const shown = () =>
    tab.run(($) => ['span', '[slot=complete]', 'br', 'arcade-levels > p:empty'].map((at) => $(at).checkVisibility()));
  assert.deepEqual(await shown(), [true, false, false, false]);
  await tab.run(($) => {
    const game = $('stone-match');
    while (!game.result) game.act(game.state.swaps[0]);
  });
  await tab.until(($) => $('[slot=complete]').checkVisibility() && $('arcade-share[slot=extra]').checkVisibility());
});

test('a listener that was put on a div hears its element and those inside it, once each', async () => {
  await open(`${PLAIN}<div data-arcade="arcade-levels" id="levels">
      <div data-arcade="stone-match" data-rules="modern" id="game"></div>
      <div data-arcade="arcade-level" data-moves="5" data-goal="1"></div></div>
    <script>
      heard = [];
      for (const id of ['game', 'levels'])
        for (const type of ['game-over', 'level-complete'])
          window[id].addEventListener(type, ({ detail }) => heard.push([id, type, detail.outcome].join(' ')));
    </script>`);
  await tab.painted('stone-match');
  await tab.run(($) => {
    const game = $('stone-match');
    while (!game.result) game.act(game.state.swaps[0]);
  });
  await tab.until(() => window.heard.length >= 3);
  assert.deepEqual(await tab.run(() => window.heard.sort()), [
    'game game-over win',
    'levels game-over win',
    'levels level-complete win',
  ]);
});

test('slotted content that is marked hidden stays so with no loader, and shows once it has its place', async () => {
  const markup = '<div data-arcade="tetris-well"><span data-slot="extra" hidden>Mine</span></div>';
  await open(markup);
  assert.equal(await tab.run(($) => $('span').checkVisibility()), false);
  await open(PLAIN + markup);
  await tab.until(($) => $('tetris-well:defined > span')?.checkVisibility());
});

test('a div that is half read is left alone and hidden, until the page has been', async () => {
  const release = site.hold('late');
  const opening = open(`${PLAIN}<div data-arcade="arcade-levels"><p data-slot="complete">CODE</p>
    <script src="/late.js"></script><div data-arcade="dice-craps"></div><div data-arcade="arcade-level"></div></div>`);
  await tab.until(($) => !!$('[data-slot]'));
  await sleep(100);
  assert.equal(await tab.run(($) => $('[data-slot]').checkVisibility()), false);
  release();
  await opening;
  await tab.until(($) => $('arcade-levels').level === 1);
});

test('a writer gets no other tag, no handler, no style and no directive', async () => {
  await open(`${PLAIN}<div data-arcade="script" data-src="/x.js"></div><div data-arcade="other-thing"></div>
    <div data-arcade="dice-craps" data-onclick="a()" data-style="inset: 0" data-x-init="a()" data-is="a" data-1="a"
      data-v-html="a" data-seed="<b>" "></div>`);
  await tab.painted('dice-craps');
  const found = await tab.run(() =>
    [...document.body.children].map((each) => [
      each.localName,
      ...each.getAttributeNames().filter((name) => !name.startsWith('data-')),
    ]),
  );
  assert.deepEqual(found, [['div'], ['div'], ['dice-craps', 'seed', '"']]);
});

test('a misspelt tag is named in the console, and its levels stay hidden', async () => {
  await open(`<script>console.warn = (text, div) => (document.title = text + ' ' + div.dataset.arcade)</script>${PLAIN}
    <div data-arcade="arcade-levles"><div data-arcade="arcade-level">Later</div></div>`);
  assert.equal(await tab.until(() => document.title), 'data-arcade names no game or widget arcade-levles');
  assert.equal(await tab.run(($) => $('arcade-level').checkVisibility()), false);
});

test("an author's game is made from its div too", async () => {
  await open(`${KIT_MAP}<script type="module" src="/demo/kit/lights-out.js"></script>
    <div data-arcade="arcade-levels"><div data-arcade="lights-out"></div>
    <div data-arcade="arcade-level" data-seed="one"></div></div>`);
  await tab.painted('lights-out');
  await tab.until(($) => $('lights-out').record.seed === 'one');
});

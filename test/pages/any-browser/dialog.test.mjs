// A game in a dialog, through the loader.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { LOADER, serveSite } from '../../support/site-server.mjs';
import { WITNESS, browserName, openTab, topOut } from '../../support/tab.mjs';

const site = await serveSite();
const tab = await openTab();
const { askedFor, hold } = site;
beforeEach(site.reset);

const open = (markup) => tab.open(site.page(WITNESS + markup));

const dialogWith = (game, onclick) => `${LOADER}<button onclick="${onclick}">Open</button>
  <dialog id="dialog"><h2>Play</h2><form method="dialog"><button>Close</button></form>${game}</dialog>`;
const WELL = '<tetris-well id="game" rules="modern"></tetris-well>';
const hasKeys = ($) => $('#game').shadowRoot.activeElement?.part.contains('board');

for (const when of ['before', 'after']) {
  async function openDialog(game, onclick) {
    const release = hold('kit');
    await open(dialogWith(game, onclick));
    await askedFor('kit');
    if (when === 'before') await tab.click('"Open"');
    release();
    await tab.until(($) => $('#game').hasUpdated);
    if (when === 'after') await tab.click('"Open"');
  }

  test(`a button opens a dialog and starts its game, ${when} that has loaded`, async () => {
    await openDialog(WELL, 'dialog.showModal(); game.start()');
    await tab.until(hasKeys);
    await topOut(tab);
  });

  test(`autofocus gives a dialog's game the keys, ${when} that has loaded`, async () => {
    await openDialog('<dice-craps id="game" autofocus></dice-craps>', 'dialog.showModal()');
    await tab.until(hasKeys);
    await tab.press('Space');
    await tab.until(($) => $('#game').record.actions.length === 1);
  });
}

test('a key in the moment that the dialog opens is played', async () => {
  await open(dialogWith('<dice-craps id="game" autofocus></dice-craps>', ''));
  await tab.until(($) => $('#game').hasUpdated);
  const played = await tab.run(async ($) => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    await $('dialog').showModal();
    $('#game >>> :focus').dispatchEvent(new KeyboardEvent('keydown', { code: 'Space', bubbles: true }));
    return $('#game').record.actions.length;
  });
  assert.equal(played, 1);
});

test('no game starts in a dialog that was closed again while it loaded', async () => {
  const release = hold('kit');
  await open(dialogWith(WELL, 'dialog.showModal(); game.start()'));
  await askedFor('kit');
  await tab.click('"Open"');
  await tab.click('"Close"');
  release();
  await tab.until(($) => $('#game').hasUpdated);
  assert.equal(await tab.run(($) => $('#game').status), 'ready');
});

for (const size of [
  { width: 900, height: 560 },
  { width: 520, height: 640 },
])
  test(`every game fits a dialog on a screen of ${size.width} by ${size.height}`, async () => {
    await tab.resize(size);
    for (const game of [
      WELL,
      '<wuzifei-board id="game"></wuzifei-board>',
      '<dice-craps id="game" rules="casino"></dice-craps>',
      '<bounce-box id="game" rules="juggle"></bounce-box>',
      '<stone-match id="game"></stone-match><arcade-share></arcade-share>',
    ]) {
      await open(dialogWith(game, 'dialog.showModal()'));
      await tab.until(($) => $('#game').hasUpdated);
      await tab.click('"Open"');
      await tab.painted('#game');
      await tab.until(($) => {
        const { scrollHeight, clientHeight, scrollWidth, clientWidth } = $('dialog');
        return scrollHeight <= clientHeight && scrollWidth <= clientWidth && $('#game >>> canvas').offsetHeight > 150;
      });
    }
  });

test('a popover is fitted to the screen too', async () => {
  await tab.resize({ width: 900, height: 560 });
  await open(`${LOADER}<button popovertarget="box">Open</button><div id="box" popover><h2>Play</h2>${WELL}</div>`);
  await tab.click('"Open"');
  await tab.painted('#game');
  await tab.until(($) => $('#box').offsetHeight <= innerHeight && $('#game').offsetHeight > 400);
});

test('a dialog that is mostly text scrolls, and leaves its game its size', async () => {
  await open(dialogWith(`<div style="height: 450px"></div>${WELL}`, 'dialog.showModal()'));
  await tab.click('"Open"');
  await tab.painted('#game');
  assert.ok((await tab.run(($) => $('#game').offsetHeight)) > 600);
});

// The other browsers give the focus to the dialog itself.
test('a dialog that a click opens on its board shows no focus ring', { skip: browserName !== 'chromium' }, async () => {
  await open(`${LOADER}<button onclick="dialog.showModal()">Open</button><dialog id="dialog">${WELL}</dialog>`);
  await tab.until(($) => $('#game').hasUpdated);
  await tab.click('"Open"');
  await tab.until(($) => $('#game >>> [part=board]').matches(':focus') && !!$('#game >>> .by-pointer'));
});

test('closing the dialog ends a full screen', async () => {
  await open(dialogWith('<dice-craps id="game"></dice-craps>', 'dialog.showModal()'));
  await tab.click('"Open"');
  await tab.click('#game >>> "Menu"');
  await tab.click('#game >>> "Full screen"');
  await tab.until(() => !!document.fullscreenElement);
  await tab.run(($) => $('dialog').close());
  await tab.until(() => !document.fullscreenElement);
});

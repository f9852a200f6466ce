import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LOADER, serveSite } from '../../support/site-server.mjs';
import { WITNESS, browserName, openTab } from '../../support/tab.mjs';

const site = await serveSite();
const tab = await openTab();
const { frame } = tab;

const sent = () => frame.run(($) => Object.fromEntries(new FormData($('form'))));

test('a required game far down the page holds its form', async () => {
  await tab.open(
    site.page(`${WITNESS}${LOADER}<form><input name="mail"><div style="height: 5000px"></div>
      <dice-craps name="record" required></dice-craps></form>`),
  );
  await tab.until(($) => $('dice-craps').hasUpdated);
  await tab.click('input');
  for (const key of ['a', 'Enter']) await tab.press(key);
  await tab.until(() => document.activeElement.localName === 'dice-craps');
  assert.equal(await tab.run(() => location.search), '');
});

/** Plays, sends the form and comes back. It is in a frame, which no browser keeps in its back-forward cache. */
async function sendAndReturn(script, game) {
  const form = `<form action="${site.page('Thanks')}"><input name="mail"><button>Send</button>${game}</form>`;
  await tab.open(site.page(`<iframe src="${site.page(WITNESS + script + form)}" width="900" height="750"></iframe>`));
  await frame.painted('dice-craps');
  await frame.click('input');
  await tab.press('a');
  await frame.run(($) => ['roll', 'cash-out'].forEach((action) => $('dice-craps').act(action)));
  await frame.until(() => window.endings.length);
  const fields = await sent();
  await frame.click('"Send"');
  await frame.until(() => document.body.textContent === 'Thanks' && document.readyState === 'complete');
  await tab.run(() => history.back());
  await frame.painted('dice-craps');
  await frame.until(($) => $('input').value === 'a');
  return fields;
}

const GAME = '<dice-craps name="record" required rules="casino"></dice-craps>';

for (const [way, script, game = GAME] of [
  ['the loader', LOADER],
  ['a plain script', '<script src="/dist/standalone/dice-craps.js"></script>'],
  // The others restore only the controls that were in the page's markup.
  ...(browserName === 'chromium'
    ? [['a div', LOADER, '<div data-arcade="dice-craps" data-name="record" data-required data-rules="casino"></div>']]
    : []),
])
  test(`with ${way}, Back brings the game's value with the other fields, and no second game-over`, async () => {
    const fields = await sendAndReturn(script, game);
    await frame.until(($) => !!$('dice-craps:state(over)'));
    assert.deepEqual(await sent(), fields);
    assert.deepEqual(await frame.run(($) => [$('form').checkValidity(), window.endings, window.problems]), [
      true,
      [],
      [],
    ]);
  });

test('Back brings no game of rules that the page no longer has', async () => {
  const otherRules = `<script>
    if ((parent.visits = (parent.visits ?? 0) + 1) > 1)
      document.querySelector('dice-craps').setAttribute('bankroll', 500);
  </script>`;
  await sendAndReturn(LOADER, GAME + otherRules);
  assert.deepEqual(await sent(), { mail: 'a' });
});

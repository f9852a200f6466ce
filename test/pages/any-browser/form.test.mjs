import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LOADER, serveSite } from '../../support/site-server.mjs';
import { WITNESS, openTab } from '../../support/tab.mjs';

const site = await serveSite();
const tab = await openTab();

const sent = () => tab.run(($) => Object.fromEntries(new FormData($('form'))));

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

/** Enough to push the form's page out of any browser's back-forward cache. */
const PAGES_BETWEEN = 7;

/** Plays, sends the form, goes on and comes back. Returns what was sent. */
async function sendAndReturn(script, game) {
  const form = `<form action="${site.page('Thanks')}"><input name="mail"><button>Send</button>${game}</form>`;
  await tab.open(site.page(WITNESS + script + form, { 'cache-control': 'max-age=600' }));
  await tab.painted('dice-craps');
  await tab.click('input');
  await tab.press('a');
  await tab.run(($) => ['roll', 'cash-out'].forEach((action) => $('dice-craps').act(action)));
  await tab.until(() => window.endings.length);
  const fields = await sent();
  await tab.click('"Send"');
  await tab.until(() => document.body.textContent === 'Thanks');
  for (let count = 0; count < PAGES_BETWEEN; count++) {
    await tab.run((_, href) => {
      document.body.innerHTML = `<a href="${href}">On</a>`;
    }, site.page('Further'));
    await tab.click('a');
    await tab.until(() => document.body.textContent === 'Further' && document.readyState === 'complete');
  }
  await tab.run((_, steps) => void setTimeout(() => history.go(steps)), -PAGES_BETWEEN - 1);
  await tab.painted('dice-craps');
  await tab.until(($) => $('input').value === 'a');
  return fields;
}

const GAME = '<dice-craps name="record" required rules="casino"></dice-craps>';

for (const [way, script, game = GAME] of [
  ['the loader', LOADER],
  ['a plain script', '<script src="/dist/standalone/dice-craps.js"></script>'],
  ['a div', LOADER, '<div data-arcade="dice-craps" data-name="record" data-required data-rules="casino"></div>'],
])
  test(`with ${way}, Back brings the game's value with the other fields, and no second game-over`, async () => {
    const fields = await sendAndReturn(script, game);
    await tab.until(($) => !!$('dice-craps:state(over)'));
    assert.deepEqual(await sent(), fields);
    assert.deepEqual(await tab.run(($) => [$('form').checkValidity(), window.endings]), [true, []]);
  });

test('Back brings no game of rules that the page no longer has', async () => {
  const otherRules = `<script>
    if (performance.getEntriesByType('navigation')[0].type === 'back_forward')
      document.querySelector('dice-craps').setAttribute('bankroll', 500);
  </script>`;
  await sendAndReturn(LOADER, GAME + otherRules);
  assert.deepEqual(await sent(), { mail: 'a' });
});

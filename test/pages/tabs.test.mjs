// `persist` between real tabs, which hear of each other's writes only through the browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serveMarkup } from '../support/page-server.mjs';
import { ending, pageVisitor } from '../support/pages.mjs';

const { address } = await serveMarkup();
const visit = await pageVisitor();

const read = (page, pick) => page.$eval('[persist]', pick);

async function roll(page, times = 1) {
  await page.bringToFront();
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.waitForFunction(() => document.querySelector('[persist]').status !== 'paused');
  await read(page, (game) => game.focus());
  for (let count = 0; count < times; count++) await page.keyboard.press('KeyR');
}

test('a tab that was left alone does not bring back an older game', async () => {
  const table = address('<dice-craps persist="idle" rounds="0" bankroll="9000"></dice-craps>');
  await visit(table, async (last) => {
    await visit(table, async (first) => {
      await roll(first);
      await last.reload();
      await roll(first, 40);
    });
  });
  await visit(table, async (page) => assert.equal(await read(page, ({ state }) => state.rolls), 41));
});

test('two tabs play one game in turn, and only one hears it end', () => {
  const table = address('<dice-craps persist="turns" rounds="1" rolls="2-2 1-2 6-6 2-2"></dice-craps>');
  return visit(table, (first) =>
    visit(table, async (second) => {
      const heard = (page, rolls) =>
        page.waitForFunction(
          (count) => document.querySelector('[persist]').state.rolls === count,
          { polling: 20 },
          rolls,
        );
      for (const [rolls, page] of [first, second, first, second].entries()) {
        await heard(page, rolls);
        await roll(page);
      }
      await heard(first, 4);
      assert.equal((await ending(second)).stats.rolls, 4);
      assert.deepEqual([await read(first, ({ status }) => status), await first.evaluate('endings')], ['over', []]);
    }),
  );
});

test('a timed game is saved as it runs, without a pause', () =>
  visit(address('<tetris-well persist="crash" autostart></tetris-well>'), async (page) => {
    await page.waitForFunction(() => document.querySelector('[persist]').record.ticks > 130);
    const [saved] = await page.evaluate(() => JSON.parse(localStorage['arcade-elements:tetris-well:crash']).games);
    assert.equal(await read(page, ({ status }) => status), 'playing');
    assert.ok(saved.record.ticks >= 120);
  }));

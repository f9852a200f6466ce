// The daily recipe: one script tag, and no other JavaScript.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { planPiece } from 'arcade-elements/logic/tetris-well';
import { buttonNamed, ending, pageVisitor, pressButton, shows } from '../support/pages.mjs';
import { serveSite } from '../support/site-server.mjs';

const site = await serveSite();
const visit = await pageVisitor();
const address = `${site.url}/demo/recipes/daily.html`;

const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  down: 'ArrowDown',
  cw: 'ArrowUp',
  ccw: 'KeyZ',
  hold: 'KeyC',
  drop: 'Space',
};
const read = (page, name) => page.$eval('tetris-well', (game, field) => game[field], name);

/** A stranger whose clock starts at this time, in Los Angeles. */
const strangerAt = (time) => ({
  isStranger: true,
  async prepare(page) {
    await page.emulateTimezone('America/Los_Angeles');
    await page.evaluateOnNewDocument(
      (lead) => {
        const { now } = Date;
        Date.now = () => now() + lead;
        navigator.share = async (data) => (window.shared = data);
      },
      Date.parse(time) - Date.now(),
    );
  },
});

/** Plays by real keys until the game ends or has so many lines, and thinks for so long after each piece. */
async function sprint(page, lines = Infinity, thought = 0) {
  for (
    let state;
    !(await read(page, 'result')) && (state = await read(page, 'state')).lines < lines;
    await sleep(thought)
  )
    for (const action of planPiece(state)) await page.keyboard.press(KEYS[action]);
}

test("a second visitor opens the first one's link, and wins", async () => {
  const noon = strangerAt('2026-07-01T19:00Z');
  let link, seconds;
  await visit(
    address,
    async (page) => {
      assert.equal(await page.$$eval('script', (scripts) => scripts.length), 1);
      await shows(page, 'tetris-well', '3 tries left');
      await pressButton(page, 'Play');
      await sprint(page, 10);
      await page.reload();
      await pressButton(page, 'Resume');
      await sprint(page, Infinity, 200);
      const result = await ending(page);
      assert.deepEqual([result.outcome, result.seed], ['win', '2026-07-01']);
      seconds = result.measure.value;
      await page.waitForSelector('arcade-scores >>> [part~=own]', { visible: true });
      await page.reload();
      for (const fact of ['2 tries left', 'Today’s best: ', '1 day in a row']) await shows(page, 'tetris-well', fact);
      await (await buttonNamed(page, 'Share my result')).click();
      ({ url: link } = await (await page.waitForFunction(() => window.shared)).jsonValue());
    },
    undefined,
    noon,
  );
  assert.ok(link.length < 2000 && !link.includes('claim'), link);

  await visit(
    link,
    async (page) => {
      await shows(page, 'arcade-share', `${(seconds % 60).toFixed(2)}`);
      await shows(page, 'tetris-well', '3 tries left');
      await pressButton(page, 'Play');
      await sprint(page);
      const { seed, measure } = await ending(page);
      assert.deepEqual([seed, measure.value < seconds], ['2026-07-01', true]);
      await shows(page, 'arcade-share', 'You win the challenge');
      await pressButton(page, 'Watch theirs');
      await page.waitForSelector('tetris-well:state(replay)');
    },
    undefined,
    noon,
  );
});

test('a page that is left open turns to the next game at midnight by itself', () =>
  visit(
    address,
    async (page) => {
      await shows(page, 'tetris-well', 'Next game in 1 min');
      assert.equal(await read(page, 'day'), '2026-03-07');
      await page.evaluate(() => (Date.now = () => Date.parse('2026-03-08T08:00:00.500Z')));
      await shows(page, 'tetris-well', 'Sunday, March 8');
      await shows(page, 'tetris-well', 'Next game in 23 hr');
      assert.equal((await read(page, 'record')).seed, '2026-03-08');
    },
    undefined,
    {
      isStranger: true,
      // The clock stands half a second before midnight until the test moves it.
      async prepare(page) {
        await page.emulateTimezone('America/Los_Angeles');
        await page.evaluateOnNewDocument(() => (Date.now = () => Date.parse('2026-03-08T07:59:59.500Z')));
      },
    },
  ));

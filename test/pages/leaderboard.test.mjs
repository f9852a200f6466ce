import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, test } from 'node:test';
import { ending, pageVisitor, swapToTheEnd } from '../support/pages.mjs';

const server = spawn(process.execPath, ['demo/leaderboard/server.mjs'], { env: { ...process.env, PORT: '0' }, stdio: ['ignore', 'pipe', 'inherit'] });
after(() => server.kill());
const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
const visit = await pageVisitor();

async function play(page, name) {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.waitForFunction(() => document.querySelector('stone-match').seed);
  await page.locator('#name').fill(name);
  await swapToTheEnd(page);
  const verdict = await (await page.waitForFunction(() => document.querySelector('#verdict').textContent)).jsonValue();
  return { verdict, scores: await page.$$eval('#scores li', (items) => items.map((item) => item.textContent)) };
}

const post = async (body) => (await fetch(new URL('/api/scores', url), { method: 'POST', body })).json();

test('the server listens on loopback', () => assert.match(url, /^http:\/\/127\.0\.0\.1:/));

test('an honest record is ranked, once', () =>
  visit(url, async (page) => {
    const { verdict, scores } = await play(page, '<b>Honest</b>');
    const { score, record } = await ending(page);
    assert.equal(verdict, `The server confirms ${score} points.`);
    assert.deepEqual(scores, [`<b>Honest</b>: ${score}`]);
    assert.match((await post(JSON.stringify({ name: 'Again', record }))).error, /has been used/);
  }));

const doctorings = {
  'easier options': ['detail.record.options.kinds = 4', /record\.options\.kinds/],
  'an extra swap': ['detail.record.actions.push(detail.record.actions[0])', /record\.actions\[\d+\]/],
  'a seed of its own': ['detail.record.seed = "lucky"', /not dealt here/],
};
for (const [name, [doctor, reason]] of Object.entries(doctorings)) {
  test(`a record with ${name} is refused`, () =>
    visit(url, async (page, problems) => {
      await page.evaluate(`addEventListener('game-over', ({ detail }) => { ${doctor} }, true)`);
      const { verdict, scores } = await play(page, 'Cheat');
      assert.match(verdict, reason);
      assert.ok(!scores.join().includes('Cheat'));
      assert.match(problems.pop(), /400/);
    }));
}

test('a body that is no record gets its reason', async () => {
  assert.match((await post('{')).error, /JSON/);
  assert.match((await post('null')).error, /name/);
  assert.match((await post('x'.repeat(20_000))).error, /at most/);
});

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { pageVisitor, run, swapToTheEnd, temporaryFolder } from '../support/pages.mjs';
import { LOADER, serveSite } from '../support/site-server.mjs';

const site = await serveSite();
const visit = await pageVisitor();

const balance = (...parameters) => run('.', 'node', 'dist/bin/arcade-elements.js', 'balance', ...parameters);
const winRates = (table) => [...table.matchAll(/(\d+)%/g)].map(([, rate]) => Number(rate));

test('over 200 seeds the bot wins the thirty levels less and less often', async () => {
  const rates = winRates(await balance('demo/levels.html'));
  assert.equal(rates.length, 30);
  assert.ok(rates[0] >= 95 && rates[29] >= 20 && rates[29] <= 50 && Math.min(...rates) >= 15, rates.join());
  const means = [0, 10, 20].map((from) => rates.slice(from, from + 10).reduce((sum, rate) => sum + rate));
  assert.ok(means[0] > means[1] && means[1] > means[2]);
});

test('the command reads markup as people save it, and names what is wrong', async () => {
  const file = `${temporaryFolder()}/my levels.html`;
  const page = (level) =>
    `\ufeff<STONE-MATCH rules=quest></STONE-MATCH>\r\n<arcade-levels><!-- <arcade-level> -->${level}</arcade-levels>`;
  writeFileSync(
    file,
    page(`<arcade-level label='Tea &amp; cake' goals="stone-1 1" layout=".....\r\n.....\r\n.....\r\n.....\r\n.....">`),
  );
  assert.match(await balance(file, '--seeds', '5'), /^ +1 +100% .* Tea & cake$/m);
  writeFileSync(file, page('<arcade-level goals="frost"></arcade-level>'));
  await assert.rejects(balance(file), /Level 1: goals must leave out frost/);
  await assert.rejects(balance('demo/plain.html'), /has no <arcade-levels>/);
  await assert.rejects(balance(file, '--seeds', 'many'), /--seeds must be a whole number/);
});

const FIVE_LEVELS = `${LOADER}<arcade-levels persist="five">
  <stone-match rules="quest" kinds="5"></stone-match>
  ${[1, 2, 3, 4, 5].map((number) => `<arcade-level label="Part ${number}" moves="${10 + number}" goals="stone-1 15"></arcade-level>`).join('')}
  <p slot="complete" class="reward">Yours</p>
</arcade-levels>`;

test('levels keep their game and their reward through reloads, and reward only the last win', () =>
  visit(site.page(FIVE_LEVELS), async (page) => {
    const isRewarded = () => page.$eval('.reward', (reward) => reward.checkVisibility());
    const reload = async () => {
      await page.reload();
      await page.waitForSelector('arcade-levels >>> [aria-current]', { visible: true });
    };
    /** Makes the level one swap long, and one that is won or lost for sure. */
    const shorten = (goals) =>
      page.$eval(
        'arcade-levels',
        async (levels, text) => {
          const level = levels.querySelectorAll('arcade-level')[levels.level - 1];
          level.setAttribute('goals', text);
          level.setAttribute('moves', '1');
          await new Promise(requestAnimationFrame);
        },
        goals,
      );

    await reload();
    const position = await page.$eval('stone-match', (game) => {
      game.act(game.state.swaps[0]);
      return game.result ? undefined : game.state.position;
    });
    await reload();
    if (position) assert.equal(await page.$eval('stone-match', ({ state }) => state.position), position);

    for (let level = await page.$eval('arcade-levels', (levels) => levels.level); level <= 5; level++) {
      assert.equal(await page.$eval('arcade-levels', (levels) => levels.level), level);
      if (level === 5) {
        await shorten('score 999999');
        await swapToTheEnd(page);
        await page.waitForSelector('stone-match:state(lose)');
      }
      assert.equal(await isRewarded(), false);
      await shorten('score 10');
      // The reload comes while the win is still being shown.
      await page.$eval('stone-match', (game) => game.act(game.state.swaps[0]));
      await reload();
    }
    assert.equal(await isRewarded(), true);
  }));

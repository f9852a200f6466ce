import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGame, packRecord } from 'arcade-elements/logic';
import { ending, pageVisitor, pressButton, shows, topOut } from '../support/pages.mjs';
import { VIEWPORTS, WORDS, expectStill } from '../support/shifts.mjs';
import { LOADER, serveSite } from '../support/site-server.mjs';

const site = await serveSite();
const visit = await pageVisitor();
beforeEach(() => Object.assign(site, { asked: [], fails: () => false }));

const parts = () => site.asked.flatMap((path) => path.match(/auto\/([^.]*)\./)?.[1] ?? []).sort();
const painted = (page, tag) => page.waitForSelector(`${tag}:defined >>> canvas[width]`, { visible: true });
const FAR = '<div style="height: 5000px"></div>';

test('a game is fetched only as it nears the viewport, and games share the kit', () =>
  visit(site.page(`${LOADER}${FAR}<dice-craps></dice-craps>${FAR}<arcade-scores></arcade-scores>`), async (page) => {
    await sleep(300);
    assert.deepEqual(parts(), ['arcade']);
    await page.$eval('dice-craps', (game) => game.scrollIntoView());
    await painted(page, 'dice-craps');
    await page.waitForNetworkIdle({ idleTime: 50 });
    assert.deepEqual(parts(), 'arcade arcade-scores base dice-craps dice-craps-board kit menu store widget'.split(' '));
    site.asked = [];
    await page.$eval('dice-craps', (game) =>
      game.insertAdjacentHTML('beforebegin', '<p><bounce-box></bounce-box></p>'),
    );
    await painted(page, 'bounce-box');
    assert.deepEqual(parts(), ['bounce-box', 'bounce-box-board']);
  }));

test('a menu that cannot be fetched says so, and opens once it can', () => {
  site.fails = (path) => path.includes('/menu.');
  return visit(site.page(`${LOADER}<dice-craps></dice-craps>`), async (page, problems) => {
    await pressButton(page, 'Menu');
    await shows(page, 'dice-craps', 'The menu did not load');
    site.fails = () => false;
    await pressButton(page, 'Menu');
    await shows(page, 'dice-craps', 'How to play');
    assert.ok(problems.splice(0).every((problem) => problem.includes('503')));
  });
});

test('a required game far down the page holds its form', () =>
  visit(
    site.page(`${LOADER}<form><input name="mail">${FAR}<dice-craps name="record" required></dice-craps></form>`),
    async (page) => {
      await page.waitForSelector('dice-craps:defined');
      await page.type('input', 'ann\n');
      await page.waitForFunction(() => document.activeElement.localName === 'dice-craps');
      assert.ok(!page.url().includes('mail=ann'));
    },
  ));

test('a challenge link takes its visitor to a game far down the page', async () => {
  const game = createGame('dice-craps', { seed: 'lucky' });
  game.act('cash-out');
  const address = site.page(`${LOADER}${FAR}<dice-craps></dice-craps><arcade-share></arcade-share>${FAR}`);
  await visit(`${address}#arcade=dice-craps&record=${await packRecord(game.record)}`, async (page) => {
    await shows(page, 'arcade-share', 'Can you do better?');
    await page.waitForFunction(() =>
      [...document.querySelectorAll('dice-craps, arcade-share')]
        .map((element) => element.getBoundingClientRect())
        .every(({ top, bottom }) => top >= -1 && bottom <= innerHeight + 1),
    );
  });
});

test('it works under the strict content policy, with the parts that come on demand', () => {
  const policy = "default-src 'self'; img-src data:; require-trusted-types-for 'script'; trusted-types lit-html";
  const markup = `${LOADER}<tetris-well rules="modern" sound><arcade-share slot="extra"></arcade-share></tetris-well>`;
  return visit(site.page(markup, { 'content-security-policy': policy }), async (page) => {
    await pressButton(page, 'Menu');
    await pressButton(page, 'Close');
    await topOut(page);
    await ending(page);
    await pressButton(page, 'Watch replay');
    await page.waitForSelector('tetris-well >>> [part=replay]', { visible: true });
    assert.ok(parts().includes('menu'));
  });
});

for (const part of ['base', 'kit', 'dice-craps', 'saving']) {
  test(`while the part ${part} fails the tag's own content shows, and it is tried again`, () => {
    site.fails = (path) => path.includes(`/${part}.`);
    return visit(site.page(`${LOADER}<dice-craps persist><p>No dice</p></dice-craps>`), async (page, problems) => {
      while (parts().filter((name) => name === part).length < 2) await sleep(50);
      assert.ok(await page.$eval('p', (own) => own.checkVisibility()));
      site.fails = () => false;
      await painted(page, 'dice-craps');
      assert.ok(problems.splice(0).every((problem) => problem.includes('503')));
    });
  });
}

const SETUPS = [
  'bounce-box',
  'dice-craps',
  'dice-craps rules="casino"',
  'stone-match',
  'stone-match rules="quest"',
  'tetris-well',
  'tetris-well rules="modern"',
  'tetris-well rules="versus"',
  'wuzifei-board',
];

/** The game comes only after the page has been drawn without it. */
const partsAfterPaint = {
  async prepare(page) {
    await page.setRequestInterception(true);
    page.on('request', (request) => sleep(request.url().includes('/kit.') ? 200 : 0).then(() => request.continue()));
  },
};

for (const viewport of VIEWPORTS) {
  test(`on a page with no rule of its own, the loader keeps the room at ${viewport.width} px`, async () => {
    for (const setup of SETUPS) {
      const [tag] = setup.split(' ');
      const markup = `<p>Words</p><${setup}></${tag}><arcade-scores></arcade-scores>${WORDS}`;
      // The page is shown once the loader has run.
      const address = site.page(
        `${LOADER}<body hidden>${markup}<script type="module">document.body.hidden = false</script>`,
      );
      await visit(address, (page) => expectStill(page, setup), viewport, partsAfterPaint);
    }
  });
}

// The kit's examples, through the loader's kit, with what a page may put around a game.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ending, pressButton, shows } from '../support/pages.mjs';
import { KIT_MAP } from '../support/site-server.mjs';
import { giveName, scoreSite, stored } from './support.mjs';

const stateOf = (page, tag) => page.$eval(tag, ({ state, status }) => ({ ...state, status }));
const cell = async (page, tag, index) => (await page.$$(`${tag} >>> [role=gridcell]`))[index];

async function playOn(page, tag, step) {
  for (let state; (state = await stateOf(page, tag)).status === 'playing' || state.status === 'ready';)
    await step(state);
}

/** Each with options under which it is soon won, one real move, and real play to that win. */
const EXAMPLES = {
  'lights-out': {
    file: 'lights-out',
    options: { size: 3 },
    async move(page) {
      await (await cell(page, 'lights-out', (await stateOf(page, 'lights-out')).answer.indexOf(false))).click();
    },
    step: async (page, { answer }) => (await cell(page, 'lights-out', answer.indexOf(true))).click({ delay: 80 }),
  },
  'snake-pit': {
    file: 'snake',
    options: { speed: 0.5, apples: 1 },
    move: (page) => page.keyboard.press('ArrowRight'),
    step(page, { body: [head], apple, ways }) {
      const across = apple.x === head.x ? [] : [apple.x > head.x ? 'Right' : 'Left'];
      const along = apple.y === head.y ? [] : [apple.y > head.y ? 'Down' : 'Up'];
      const back = { up: 'Down', down: 'Up', left: 'Right', right: 'Left' }[ways[0]];
      const [way = 'Up'] = [...across, ...along].filter((each) => each !== back);
      return ways.length === 1 && way.toLowerCase() !== ways[0] ? page.keyboard.press(`Arrow${way}`) : sleep(30);
    },
  },
  'four-in-a-row': {
    file: 'four-in-a-row',
    // Red has three in the bottom row, with both ends open, and a move to spare.
    options: { opening: '3 3 2 2 4 4', level: 'easy' },
    move: async (page) => (await cell(page, 'four-in-a-row', 6)).click(),
    async step(page, { turn, stacks }) {
      if (turn === 'red') await (await cell(page, 'four-in-a-row', stacks[1].length ? 5 : 1)).click();
      await sleep(300);
    },
  },
  'brick-breaker': {
    file: 'brick-breaker',
    options: { rows: 1, balls: 9, speed: 2 },
    move: (page) => page.keyboard.press('ArrowLeft', { delay: 100 }),
    async step(page, { ball, bricks }) {
      const { x, y, width } = await (await page.$('brick-breaker >>> canvas')).boundingBox();
      const fold = (place) => 7 + Math.abs(((((place - 7 + 466) % 932) + 932) % 932) - 466);
      const landing = ball.vy > 0 ? fold(ball.x + (ball.vx * (473 - ball.y)) / ball.vy) : ball.x;
      const [run, rise] = [(bricks[0]?.x ?? 0) + 23 - landing, 473 - 76];
      const aim = landing - Math.max(-40, Math.min(40, (49 * run) / Math.hypot(run, rise) / 0.8));
      await page.mouse.move(x + (width * Math.max(1, Math.min(479, aim))) / 480, y + 200);
      await (ball.vy ? sleep(16) : page.keyboard.press('Space'));
    },
  },
};

const world = await scoreSite(
  Object.fromEntries(
    Object.entries(EXAMPLES).map(([tag, { file, options }]) => [
      tag,
      { game: resolve(`demo/kit/${file}.js`), options, daily: 'UTC' },
    ]),
  ),
);

for (const [tag, { file, options, move, step }] of Object.entries(EXAMPLES)) {
  const attributes = Object.entries(options)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');
  const pageOf = (markup) =>
    world.site.page(`${KIT_MAP}<script type="module" src="/demo/kit/${file}.js"></script>${markup}`);
  const seedOf = (page) => page.$eval(tag, ({ record }) => record.seed);

  async function start(page, button = 'Play') {
    await pressButton(page, button);
    await page.waitForSelector(`${tag}:state(playing)`);
    await sleep(550);
  }

  async function win(page) {
    await playOn(page, tag, (state) => step(page, state));
    assert.equal((await ending(page)).outcome, 'win');
  }

  test(`<${tag}> keeps its daily game through a reload`, () =>
    world.open(
      '',
      async (page) => {
        await start(page);
        await move(page);
        await page.$eval(tag, (game) => game.pause());
        const before = await page.$eval(tag, ({ record }) => record);
        await page.reload();
        await page.waitForSelector(`${tag}:state(paused)`);
        assert.deepEqual(await page.$eval(tag, ({ record }) => record), before);
        assert.ok(
          before.actions.length > 0 && before.seed.includes(new Date().toISOString().slice(0, 10)),
          before.seed,
        );
      },
      pageOf(`<${tag} persist daily="UTC"></${tag}>`),
    ));

  test(`<${tag}> wins a level of a server's board, is ranked, and is shared as a link`, async () => {
    const address = pageOf(`<arcade-levels><${tag} persist><arcade-share slot="extra"></arcade-share></${tag}>
      <arcade-level ${attributes}></arcade-level><p slot="complete">Reward</p></arcade-levels>${world.scores(tag)}`);
    let [link, seed] = [];
    await world.open(
      '',
      async (page) => {
        await start(page);
        await win(page);
        await page.waitForSelector('p[slot=complete]', { visible: true });
        await giveName(page, 'Ann');
        assert.equal((await stored(page)).rank, 1);
        await pressButton(page, 'Share my result');
        link = await (await page.waitForFunction(() => window.shared?.url)).jsonValue();
        seed = await seedOf(page);
      },
      address,
    );
    await world.open(
      '',
      async (page) => {
        await page.waitForSelector('arcade-share:state(notice)');
        await shows(page, 'arcade-scores', 'Ann');
        await start(page);
        assert.equal(await seedOf(page), seed);
      },
      link,
    );
  });
}

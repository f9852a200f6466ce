// An author, who may not post unfiltered HTML, in the real editor.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pressButton, shows, swapToTheEnd } from '../support/pages.mjs';
import { canRead, levelIs, reduceMotion, winLevels } from './support.mjs';

const PREVIEW = 'iframe[title="Preview of the game"]';
const REWARD = 'Tea & <b>cake</b> for "you" &amp; [me] <3';
/** The editor itself asks for things that an author may not see, and one test types a wrong time. */
const EXPECTED = /403 .*%2F(templates|settings|categories)|not "soon"/;

/** The last control with that label, which is a level's where the game has one too. */
async function field(page, label) {
  const find = (wanted) =>
    [...document.querySelectorAll('.arcade-elements-panel label')].findLast((each) => each.textContent === wanted)
      ?.control;
  return page.waitForFunction(find, { polling: 50 }, label);
}

const type = async (page, label, text) => (await field(page, label)).type(text);
const choose = async (page, label, value) => (await field(page, label)).select(value);

async function press(page, name) {
  const find = (wanted) =>
    [...document.querySelectorAll('button')].findLast(
      (each) => (each.ariaLabel ?? each.textContent) === wanted && each.ariaDisabled !== 'true',
    );
  await (await page.waitForFunction(find, { polling: 50 }, name)).press('Enter');
}

/** Waits until the preview has such an element, and gives its frame. `canvas` is the page or a frame in it. */
async function previewHas(canvas, selector) {
  const has = (frame, wanted) => document.querySelector(frame)?.contentDocument.querySelector(wanted);
  await canvas.waitForFunction(has, { polling: 50 }, PREVIEW, selector);
  return (await canvas.$(PREVIEW)).contentFrame();
}

async function insertBlock(page) {
  await page.locator('.block-editor-default-block-appender__content').click();
  await page.keyboard.type('/arcade');
  await page.waitForSelector('[role=option] ::-p-text(Arcade game)');
  await page.keyboard.press('Enter');
  await previewHas(page, 'stone-match:defined');
}

async function publish(page) {
  await press(page, 'Publish');
  await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
  const link = await page.waitForSelector('.post-publish-panel__postpublish-header a');
  return link.evaluate(({ href }) => href);
}

/** Holds back the answer to the next request for a preview, so that later answers overtake it. */
function holdNextRender() {
  let isHeld = false;
  window.wp.apiFetch.use(async (request, next) => {
    if (isHeld || !request.path?.includes('block-renderer')) return next(request);
    isHeld = true;
    const answer = await next(request);
    await new Promise((release) => (window.releaseRender = release));
    return answer;
  });
}

const countBlocks = (page) => page.$$eval('[data-block]', (blocks) => blocks.length);

export function testAsAuthor(site, visit) {
  const edit = (path, steps) =>
    visit(
      `${site.url}/wp-admin/${path}`,
      async (page, problems) => {
        await steps(page);
        problems.splice(0, Infinity, ...problems.filter((problem) => !EXPECTED.test(problem)));
      },
      { width: 1280, height: 1100 },
      { isStranger: true, prepare: (page) => Promise.all([site.signIn('author')(page), reduceMotion(page)]) },
    );
  const asVisitor = (url, steps) => visit(url, steps, undefined, { isStranger: true, prepare: reduceMotion });

  test('an author inserts the block, tries it in the preview and publishes it, and a visitor plays', async () => {
    let url;
    await edit('post-new.php', async (page) => {
      await insertBlock(page);
      await page.evaluate(holdNextRender);
      await type(page, 'Moves', '5');
      await page.waitForFunction(() => window.releaseRender);
      await choose(page, 'Game', 'tetris-well');
      await choose(page, 'Rules', 'modern');
      await type(page, 'Tries', '1');
      await type(page, 'Time limit', 'soon');
      await page.waitForSelector('[data-block] .components-notice ::-p-text(soon)');
      await (await field(page, 'Time limit')).click({ count: 3 });
      await page.keyboard.type('90');
      const preview = await previewHas(page, 'tetris-well[rules=modern][time-limit="90"]:defined');
      assert.equal(await page.$('[data-block] .components-notice'), null);
      await page.evaluate(() => window.releaseRender());

      await page.type('.editor-post-title', 'Sprint');
      const play = await preview.waitForSelector('tetris-well >>> [part~=primary]', { visible: true });
      await play.click();
      await page.waitForSelector('[data-type="arcade-elements/game"].is-selected');
      assert.equal(await preview.$eval('tetris-well', ({ status }) => status), 'ready');
      await play.click();
      await preview.waitForSelector('tetris-well:state(playing)');
      for (const key of ['Backspace', 'Delete', 'ArrowLeft', 'Space']) await page.keyboard.press(key);
      await preview.waitForFunction(() => document.querySelector('tetris-well').score > 0);
      assert.equal(await countBlocks(page), 1);
      assert.equal(await preview.$eval('tetris-well', ({ triesLeft }) => triesLeft), 0);
      assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /arcade/);
      const heightOf = async (frame, selector) => (await (await frame.$(selector)).boundingBox()).height;
      const [block, well] = [await heightOf(page, '[data-block]'), await heightOf(preview, 'tetris-well')];
      assert.ok(well > 600 && Math.abs(block - well) < 2, `${well} px in ${block} px`);
      url = await publish(page);
    });
    await asVisitor(url, async (page) => {
      await pressButton(page, 'Play');
      await page.waitForSelector('tetris-well:state(playing)');
      const options = await page.$eval('tetris-well', ({ rules, timeLimit, tries }) => [rules, timeLimit, tries]);
      assert.deepEqual(options, ['modern', 90, 1]);
    });
  });

  test('a change of game keeps a skin that every game has, and drops one that the new game lacks', () =>
    edit('post-new.php', async (page) => {
      await insertBlock(page);
      await choose(page, 'Skin', 'neon');
      await choose(page, 'Game', 'bounce-box');
      await previewHas(page, 'bounce-box[skin=neon]');
      await choose(page, 'Skin', 'football');
      await previewHas(page, 'bounce-box[skin=football]');
      await choose(page, 'Game', 'dice-craps');
      await previewHas(page, 'dice-craps:not([skin]):defined');
      await publish(page);
    }));

  test('an author makes levels and a reward, whose text comes back as it was typed', async () => {
    let url;
    await edit('post-new.php', async (page) => {
      await insertBlock(page);
      await choose(page, 'Rules', 'quest');
      await press(page, 'Levels and reward');
      for (const label of ['Last', 'Spare', 'First']) {
        await press(page, 'Add a level');
        await type(page, 'Label', label);
        await type(page, 'Goals', 'score 10');
      }
      await type(page, 'Reward', REWARD);
      const preview = await previewHas(page, 'arcade-levels[reward$="<3"]:defined > stone-match + [label=First]');
      await levelIs(preview, 1);
      await swapToTheEnd(preview);
      await preview.waitForSelector('arcade-levels:state(complete)');
      assert.equal(await canRead(preview, REWARD), true);

      await press(page, 'Remove level 2');
      await press(page, 'Move level 2 up');
      await previewHas(page, '[label=First] + [label=Last]');
      url = await publish(page);

      await page.reload();
      await page.locator('[data-type="arcade-elements/game"]').click();
      assert.equal(await (await field(page, 'Reward')).evaluate(({ value }) => value), REWARD);

      // For a tablet this WordPress puts the canvas in a frame, as later ones always do.
      await page.evaluate(() => window.wp.data.dispatch('core/edit-post').__experimentalSetPreviewDeviceType('Tablet'));
      const canvas = await (await page.waitForSelector('iframe[name=editor-canvas]')).contentFrame();
      await shows(await previewHas(canvas, 'arcade-levels:defined'), 'arcade-levels', 'First');
    });
    await asVisitor(url, async (page) => {
      await winLevels(page, 2);
      await page.waitForSelector('arcade-levels:state(complete)');
      assert.equal(await canRead(page, REWARD), true);
    });
  });
}

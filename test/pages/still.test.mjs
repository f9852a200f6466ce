// With its scripts late, a page paints without them, and does not jump when they come.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { pageRules } from '../../build/room-rules.mjs';
import { rooms } from '../../build/rooms.mjs';
import { isFullRun } from '../support/full-run.mjs';
import { blocksIn, manualPages } from '../support/manual.mjs';
import { pageVisitor, tags } from '../support/pages.mjs';
import { VIEWPORTS, WORDS, expectStill, lateScripts, scriptsAfterPaint } from '../support/shifts.mjs';
import { LOADER, serveSite } from '../support/site-server.mjs';

const site = await serveSite();
const visit = await pageVisitor();

/** For the long lists of pages. A jump counts for most on a phone. */
const sampled = { viewports: isFullRun ? VIEWPORTS : VIEWPORTS.filter(({ isMobile }) => isMobile) };

/** A visit spends most of its time waiting for scripts, so those of all viewports run side by side. */
function expectStillAt(address, name, { options = scriptsAfterPaint, viewports = VIEWPORTS } = {}) {
  async function check(page, problems) {
    await expectStill(page, name);
    // No score server answers here.
    problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes('/boards/')));
  }
  return Promise.all(viewports.map((viewport) => visit(address, check, viewport, options)));
}

const pasted = (snippet) => site.page(`<h1>A post</h1>${snippet}${WORDS}`);
const [README] = blocksIn('README.md', 'html');

test("the README's snippet, with its script in the body and in the head", async () => {
  const [script, ...rest] = README.split('\n');
  assert.equal(script, '<script type="module" src="dist/auto/arcade.js"></script>');
  await expectStillAt(pasted(README), 'README, body');
  await expectStillAt(site.page(`${script}<h1>A post</h1>${rest.join('\n')}${WORDS}`), 'README, head');
});

for (const [name, style] of [
  ['a narrow column', 'max-width: 300px'],
  ['a centred flex row', 'display: flex; justify-content: center'],
])
  test(`the README's snippet in ${name}`, () => expectStillAt(pasted(`<div style="${style}">${README}</div>`), name));

const recipes = manualPages
  .flatMap((page) => blocksIn(page, 'html'))
  .filter((code) => code.includes(':not(:defined)::before'));
assert.ok(recipes.length >= 2);
for (const [index, recipe] of recipes.entries())
  test(`the manual's recipe ${index + 1}`, () => expectStillAt(pasted(recipe), `recipe ${index + 1}`));

for (const tag of tags)
  for (const [attributes, room] of Object.entries(rooms[tag]))
    test(`the rule for ${tag}${attributes} keeps the room that the game takes`, async () => {
      const game = `<${tag} ${attributes.slice(1, -1)}></${tag}>`;
      const style = `<style>${pageRules(tag + attributes, room).join('')}</style>`;
      await expectStillAt(pasted(`${LOADER}${style}${game}`), tag + attributes);
    });

/** The code that the playground or the editor offers. */
async function written(path, format) {
  let code;
  await visit(`${site.url}/demo/${path}`, async (page) => {
    if (format) await page.click(`[value=${format}]`);
    code = await page.$eval('#markup', (box) => box.textContent);
  });
  return code;
}

for (const [path, query] of [
  ['play', 'game=tetris-well&rules=modern&daily&tries=3&share&scores'],
  ['play', 'game=tetris-well&columns=10'],
  ['play', 'game=tetris-well&rules=modern&rows=10&controls=touch'],
  ['play', 'game=tetris-well&rules=versus&columns=16'],
  ['play', 'game=bounce-box&box-height=120&scores'],
  ['play', 'game=bounce-box&levels&scores'],
  ['play', 'game=stone-match&columns=12&rows=5'],
  ['play', 'game=dice-craps&controls=none'],
  ['play', 'game=dice-craps&rules=casino&controls=none'],
  ['play', 'game=wuzifei-board&controls=none'],
  ['editor', ''],
  ['editor', `levels=${JSON.stringify(Array.from({ length: 14 }, (_, at) => [`L${at}`, 'columns="12" rows="5"']))}`],
])
  test(`what ${path}.html writes for ${query.slice(0, 70) || 'its first levels'}`, async () => {
    await expectStillAt(pasted(await written(`${path}.html?${query}`)), query.slice(0, 70), sampled);
  });

test("the playground's folder", async () => {
  const folder = await written('play.html?game=bounce-box&levels&scores', 'folder');
  await expectStillAt(site.page(folder), 'folder', { options: lateScripts() });
});

const demos = readdirSync('demo', { recursive: true }).filter((path) => path.endsWith('.html'));

/** These load one plain script before their markup, to show that way too. */
const PLAIN = ['plain.html', 'recipes/404.html', 'recipes/restyled.html'];

for (const path of demos)
  test(`demo/${path}`, () =>
    expectStillAt(`${site.url}/demo/${path}`, path, {
      ...sampled,
      options: PLAIN.includes(path) ? lateScripts() : scriptsAfterPaint,
    }));

test('every rule that a page or the manual shows is one of today’s', () => {
  const squeezed = (text) => text.replace(/[\s'"]|;(?=\s*})/g, '');
  const known = Object.entries(rooms).flatMap(([tag, byAttributes]) =>
    Object.entries(byAttributes).map(([attributes, room]) => squeezed(pageRules(tag + attributes, room).join(''))),
  );
  for (const file of ['README.md', ...manualPages, ...demos.map((path) => `demo/${path}`)]) {
    const rest = known.reduce((text, rules) => text.replaceAll(rules, ''), squeezed(readFileSync(file, 'utf8')));
    assert.ok(!rest.includes(':not(:defined)::before{'), `${file} has a stale rule`);
  }
});

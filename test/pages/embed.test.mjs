import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buttonNamed, pageVisitor } from '../support/pages.mjs';
import { serveSite } from '../support/site-server.mjs';

const [games, blog] = [await serveSite(), await serveSite()];
const visit = await pageVisitor();

const framing = (query, width = 400) =>
  blog.page(`<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe src="${games.url}/dist/embed.html?${query}" width="${width}" height="600"></iframe>`);

const frameOf = async (page) => (await page.$('iframe')).contentFrame();

for (const width of [320, 900]) {
  test(`the game and its widgets fill a frame of ${width} px`, () =>
    visit(
      framing('game=tetris-well&amp;amp;rules=modern&daily&share&scores&--arcade-accent=%23006644', width),
      async (page) => {
        const frame = await frameOf(page);
        await buttonNamed(frame, 'Share');
        await frame.waitForSelector('arcade-scores >>> [part=panel]', { visible: true });
        const found = await frame.$eval('tetris-well', (game) => ({
          isDaily: game.record.seed === game.day,
          rules: game.rules,
          height: game.offsetHeight,
          right: Math.round(document.body.lastChild.getBoundingClientRect().right),
          overflow: document.documentElement.scrollHeight - innerHeight,
          accent: getComputedStyle(game.shadowRoot.querySelector('[part~=primary]')).backgroundColor,
        }));
        assert.deepEqual(found, {
          isDaily: true,
          rules: 'modern',
          height: 600,
          right: width,
          overflow: 0,
          accent: 'rgb(0, 102, 68)',
        });
      },
    ));
}

for (const [what, origin, types] of [
  ["the parent's origin", `&origin=${blog.url}/post`, ['game-start', 'game-action']],
  ['another origin', `&origin=${games.url}`, []],
  ['any origin', '&origin=*', []],
  ['no origin', '', []],
]) {
  test(`an address that names ${what} posts ${types.length ? 'the' : 'no'} events`, () =>
    visit(framing(`game=wuzifei-board&black=human${origin}`), async (page, problems) => {
      const frame = await frameOf(page);
      await frame.waitForSelector('wuzifei-board >>> canvas[width]', { visible: true });
      await frame.$eval('wuzifei-board', (game) => {
        game.act('a1-a2');
        game.pause();
        parent.postMessage({ type: 'last' }, '*');
      });
      await page.waitForFunction(() => window.heard.at(-1)?.type === 'last');
      const heard = await page.evaluate(() => window.heard.map(({ type }) => type));
      assert.deepEqual(heard.slice(0, -1).slice(0, 2), types);
      assert.ok(problems.splice(0).every((problem) => problem.includes('origin')));
    }));
}

test('nothing in the address becomes script or markup', async () => {
  const hostile = 'onclick=alert(1)&style=color:red&is=x&innerHTML=<b>&scores=javascript:alert(1)&seed=<img src=x>';
  await visit(`${games.url}/dist/embed.html?game=dice-craps&${hostile}`, async (page) => {
    await page.waitForSelector('dice-craps >>> canvas[width]', { visible: true });
    const names = await page.$$eval('body *', (nodes) =>
      nodes.map((node) => [node.localName, ...node.getAttributeNames()]),
    );
    assert.deepEqual(names, [
      ['dice-craps', 'seed'],
      ['arcade-scores', 'slot'],
    ]);
  });
  await visit(`${games.url}/dist/embed.html?game=script&src=/x.js`, async (page) => {
    assert.match(
      await page.$eval('body', (body) => body.innerHTML.trim()),
      /^The address must have game= and one of [\w, -]+\.$/,
    );
  });
});

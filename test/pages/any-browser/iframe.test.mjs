import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serveSite } from '../../support/site-server.mjs';
import { WITNESS, browserName, openTab, topOut } from '../../support/tab.mjs';

const [games, blog] = [await serveSite(), await serveSite()];
/** Its visitor is in dark mode, where the driver can say so. */
const tab = await openTab({ 'ui.systemUsesDarkTheme': 1, 'layout.css.prefers-color-scheme.content-override': 0 });
if (browserName === 'chromium') await tab.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
const { frame } = tab;

const framing = (query, { width = 400, attributes = '', around = '', site = blog } = {}) =>
  tab.open(
    site.page(`${WITNESS}<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><div ${around}>
      <iframe src="${games.url}/dist/embed.html?${query}" width="${width}" height="600" ${attributes}></iframe></div>`),
  );

for (const width of [320, 900])
  test(`the game and its widgets fill a frame of ${width} px`, async () => {
    await framing('game=tetris-well&amp;amp;rules=modern&daily&share&scores&--arcade-accent=%23006644', { width });
    await frame.until(($) => !!$('arcade-share >>> "Share"') && $('arcade-scores >>> [part=panel]').checkVisibility());
    const found = await frame.run(($) => ({
      isDaily: $('tetris-well').record.seed === $('tetris-well').day,
      rules: $('tetris-well').rules,
      height: $('tetris-well').offsetHeight,
      right: Math.round(document.body.lastChild.getBoundingClientRect().right),
      overflow: document.documentElement.scrollHeight - innerHeight,
      accent: getComputedStyle($('tetris-well >>> [part~=primary]')).backgroundColor,
    }));
    assert.deepEqual(found, {
      isDaily: true,
      rules: 'modern',
      height: 600,
      right: width,
      overflow: 0,
      accent: 'rgb(0, 102, 68)',
    });
  });

const EVENTS = ['game-start', 'game-action'];

for (const [what, origin, types, site] of [
  ["the parent's origin", `&origin=${blog.url}/post`, EVENTS],
  ['another origin', `&origin=${games.url}`, []],
  ['any origin', '&origin=*', []],
  ['no origin', '', []],
  ["no origin, under a parent of the frame's own,", '', EVENTS, games],
])
  test(`an address that names ${what} posts ${types.length ? 'the' : 'no'} events`, async () => {
    await framing(`game=wuzifei-board&black=human${origin}`, { site });
    await frame.painted('wuzifei-board');
    await frame.run(($) => {
      $('wuzifei-board').act('a1-a2');
      $('wuzifei-board').pause();
      parent.postMessage({ type: 'last' }, '*');
    });
    await tab.until(() => window.heard.at(-1)?.type === 'last');
    const heard = await tab.run(() => window.heard.map(({ type }) => type));
    assert.deepEqual(heard.slice(0, -1).slice(0, 2), types);
  });

test('it plays in a sandbox, from a host that sends no CORS headers', async () => {
  const query = `game=tetris-well&rules=modern&lang=de&share&scores&origin=${blog.url}`;
  await framing(query, { attributes: 'sandbox="allow-scripts"' });
  await frame.shows('arcade-share', 'Teilen');
  await topOut(tab, frame);
  await tab.until(() => window.heard.some(({ type }) => type === 'game-over'));
});

for (const [where, attributes] of [
  ['a frame', ''],
  ['a sandbox', 'sandbox="allow-scripts"'],
])
  test(`a skin and a logo show in ${where}, and no other skin is fetched`, async () => {
    games.reset();
    await framing('game=tetris-well&rules=modern&skin=Neon&theme=dark&logo-src=../demo/promotion/logo.svg', {
      attributes,
    });
    await frame.until(($) => $('tetris-well >>> [part=logo]')?.naturalWidth > 0);
    await frame.until(($) => getComputedStyle($('tetris-well >>> [part=frame]')).backgroundColor === 'rgb(11, 7, 34)');
    assert.deepEqual(
      games.asked.flatMap((path) => path.match(/skin(?:-|s\/)(\w+)/)?.[1] ?? []),
      ['neon'],
    );
  });

/** The language, the direction, the scheme of the frame's page, and whether the game is light. */
async function look() {
  await frame.painted('dice-craps');
  return frame.run(($) => {
    const { lang, dir } = document.documentElement;
    const [red] = getComputedStyle($('dice-craps >>> [part=frame]')).backgroundColor.match(/\d+/);
    return [lang, dir, getComputedStyle(document.documentElement).colorScheme, red > 128];
  });
}

for (const [what, query, setting, expected, word] of [
  ['a Japanese page', '', { site: games, around: 'lang="ja"' }, ['ja', 'ltr', 'normal', true], '振る'],
  ['a dark page', '', { site: games, around: 'style="color-scheme: dark"' }, ['en', 'ltr', 'dark', false], 'Roll'],
  ['a page of another origin', '&lang=en', {}, ['en', 'ltr', 'light', true], 'Roll'],
  ['theme=light', '&lang=en&theme=light', {}, ['en', 'ltr', 'light', true], 'Roll'],
  ['theme=dark', '&lang=en&theme=Dark', {}, ['en', 'ltr', 'dark', false], 'Roll'],
  ['lang=ar_EG', '&lang=ar_EG', {}, ['ar-EG', 'rtl', 'light', true], 'ارم'],
])
  test(`the frame matches ${what}`, async () => {
    await framing(`game=dice-craps${query}`, setting);
    assert.deepEqual(await look(), expected);
    await frame.shows('dice-craps', word);
  });

test('nothing in the address becomes script or markup', async () => {
  const hostile = 'onclick=alert(1)&style=color:red&is=x&innerHTML=<b>&scores=javascript:alert(1)&seed=<img src=x>';
  await tab.open(`${games.url}/dist/embed.html?game=dice-craps&${hostile}`);
  await tab.painted('dice-craps');
  const names = await tab.run(() =>
    [...document.querySelectorAll('body *')].map((node) => [node.localName, ...node.getAttributeNames()]),
  );
  assert.deepEqual(names, [
    ['dice-craps', 'seed'],
    ['arcade-scores', 'slot'],
  ]);
  await tab.open(`${games.url}/dist/embed.html?game=script&src=/x.js`);
  assert.match(
    await tab.until(() => document.body.innerHTML.trim()),
    /^The address must have game= and one of [\w, -]+\.$/,
  );
});

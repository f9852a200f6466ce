// The playground and the level editor, as a page owner uses them on the static site.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import sirv from 'sirv';
import { packs, skins } from '../../build/folders.mjs';
import { listen } from '../../demo/files.mjs';
import { copyDemo } from '../../demo/static-demo.mjs';
import {
  appears,
  downloadOf,
  ending,
  pageVisitor,
  painted,
  run,
  shows,
  swapToTheEnd,
  tags,
  temporaryFolder,
  topOut,
} from '../support/pages.mjs';

const LOADER = '<script type="module" src="dist/auto/arcade.js"></script>';
const DESK = { width: 1280, height: 800 };
const PHONE = { width: 320, height: 568, isMobile: true, hasTouch: true };

const [site, owners] = [temporaryFolder(), temporaryFolder()];
copyDemo(site);
const { server, url } = await listen(sirv(site), 0);
const host = await listen(sirv(owners, { dev: true }), 0);
const visit = await pageVisitor();
after(() => [server, host.server].forEach((each) => each.close()));

const text = (page, selector) => page.$eval(selector, (node) => node.textContent);
const withoutRooms = (code) => code.replace(/<style>[^]*<\/style>\n/, '');
const markup = async (page) => withoutRooms(await text(page, '#markup')).replace(`${LOADER}\n`, '');
const keyIn = (code) => code.match(/persist="?(\w+)/)[1];
const field = (name) => `[name="${name}"]`;
const isRed = (page, name) => page.$eval(field(name), ({ ariaInvalid }) => ariaInvalid === 'true');
const calm = (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);

const play = (query, use, viewport = DESK) =>
  visit(
    `${url}/demo/play.html?${query}`,
    async (page) => {
      await painted(page, `#game :is(${tags})`);
      await use(page);
    },
    viewport,
  );

async function retype(page, selector, value) {
  await page.click(selector, { count: 3 });
  await page.keyboard.press('Backspace');
  await page.keyboard.type(value);
}

const previewHas = (page, tag, name, value) =>
  page.waitForFunction((...[at, key, wanted]) => document.querySelector(at)?.[key] === wanted, {}, tag, name, value);

async function copy(page, press = () => page.click('.copy')) {
  await page.browserContext().overridePermissions(url, ['clipboard-read', 'clipboard-sanitized-write']);
  await press();
  await page.waitForSelector('.code [role=status]::-p-text(Copied)');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Clicks for a zip, and unpacks it into a folder on the owner's host. Returns the names in it. */
async function download(page, selector, name, folder) {
  const zip = await downloadOf(page, () => page.click(selector));
  assert.equal(zip.name, name);
  const files = unzipSync(zip.bytes);
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(owners, folder, path)), { recursive: true });
    writeFileSync(join(owners, folder, path), bytes);
  }
  return Object.keys(files);
}

/** Follows the two steps on the page, and returns the address of the owner's page. */
async function takeHome(page, folder) {
  const code = await copy(page);
  await download(page, '.steps:not([hidden]) [href$="dist.zip"]', 'dist.zip', folder);
  writeFileSync(join(owners, folder, 'index.html'), `<!doctype html><link rel="icon" href="data:,">${code}`);
  return `${host.url}/${folder}/`;
}

test('the playground has a control for every attribute, colour and language', async () => {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  for (const { declarations } of modules.filter(({ path }) => path.startsWith('dist/elements/'))) {
    const [{ tagName, attributes, cssProperties }] = declarations;
    await play(`game=${tagName}`, async (page) => {
      const observed = await page.$eval(tagName, (game) => game.constructor.observedAttributes);
      const controls = await page.$$eval('form [name]', (inputs) =>
        inputs.filter(({ type, checked }) => type !== 'radio' || checked).map(({ name }) => name),
      );
      const extras = ['lang', 'share', 'scores', 'scores-src', 'levels', 'origin', 'campaign'].concat(
        ['prize', 'for', 'stock', 'opens', 'closes', 'zone', 'consent', 'site', 'src'].map(
          (name) => `campaign-${name}`,
        ),
      );
      assert.deepEqual(
        attributes.map(({ name }) => name),
        observed,
      );
      assert.deepEqual(controls.sort(), [...observed, ...extras, ...cssProperties.map(({ name }) => name)].sort());
      const codes = await page.$eval(field('lang'), ({ options }) => [...options].map(({ value }) => value));
      assert.deepEqual(codes, ['', 'en', ...packs]);

      await page.click(field('levels'));
      await previewHas(page, 'arcade-levels', 'level', 1);
      assert.equal(await text(page, '#caveats'), '', `the first levels of ${tagName} are sound`);
    });
  }
});

test('the playground keeps its settings in the address, and its markup follows', () =>
  play('game=tetris-well&onclick=alert(1)&--arcade-accent=%23006644&theme=light&seed=x', async (page) => {
    await page.select(field('rules'), 'modern');
    await page.click(field('ghost'));
    await retype(page, field('seed'), '"><b>');
    await previewHas(page, 'tetris-well', 'seed', '"><b>');
    await page.reload();
    assert.equal(
      await markup(page),
      '<tetris-well rules="modern" ghost="false" seed="&quot;>&lt;b>" theme="light" style="--arcade-accent: #006644"></tetris-well>',
    );
    await appears(page, 'tetris-well >>> [part=card]');
    await topOut(page);
    assert.equal((await ending(page)).seed, '"><b>');
    assert.match(await text(page, '#log li'), /^game-over/);
  }));

test('the colour pickers start at the colours in use, derived ones too', () =>
  play('game=dice-craps&--arcade-surface=%23000000&--arcade-text=%23fafafa&--arcade-accent=%23006644', async (page) => {
    const picked = (name) => page.$eval(field(`--arcade-${name}`), ({ value }) => value);
    assert.deepEqual(await Promise.all(['accent', 'muted', 'on-accent'].map(picked)), [
      '#006644',
      '#b4b4b4',
      '#ffffff',
    ]);
  }));

test('Copy stays under the pointer after a size is typed, and Copied goes once the code changes', () =>
  play('game=bounce-box', async (page) => {
    await page.focus(field('box-height'));
    await copy(page);
    const place = () => page.$eval('.copy', (button) => button.getBoundingClientRect().toJSON());
    const before = await place();
    await page.keyboard.press('Tab');
    await page.type(field('box-height'), '900');
    assert.equal(await text(page, '.code [role=status]'), '');
    const copied = await copy(page, () => page.mouse.click(before.x + 9, before.y + 9, { delay: 300 }));
    assert.equal(withoutRooms(copied), `${LOADER}\n<bounce-box box-height="900"></bounce-box>`);
    assert.deepEqual(await place(), before);
  }));

for (const viewport of [DESK, PHONE])
  test(`the preview and the field being edited are both in view at ${viewport.width} px`, () =>
    play(
      'game=tetris-well&rules=modern',
      async (page) => {
        const astray = await page.$$eval('details', (groups) => {
          for (const group of groups) group.open = true;
          const controls = [...document.querySelectorAll('form [name]')].filter((each) => each.checkVisibility());
          const isSeen = (element) => {
            const { top, bottom, left, width } = element.getBoundingClientRect();
            const shown = document.elementFromPoint(left + width / 2, (top + bottom) / 2);
            return top >= -1 && bottom <= innerHeight + 1 && shown === element;
          };
          const hides = (control) => {
            control.focus();
            return !isSeen(control) || !isSeen(document.querySelector('tetris-well'));
          };
          return [...controls, ...controls.toReversed()].filter(hides).map(({ name }) => name);
        });
        assert.deepEqual(astray, []);
      },
      viewport,
    ));

test('a refused value has its reason at the field, is not offered, and is taken once it is valid', () =>
  play('game=bounce-box', async (page) => {
    await page.type(field('balls'), '500');
    assert.match(await text(page, '.field:has([name=balls]) .problem'), /^balls must be at most \d+ at radius 20/);
    assert.equal(await isRed(page, 'balls'), true);
    assert.equal(await markup(page), '<bounce-box></bounce-box>');
    assert.match(await text(page, '#caveats'), /left out: balls/);

    await page.type(field('radius'), '4');
    assert.deepEqual([await isRed(page, 'balls'), await text(page, '#problem-balls')], [false, '']);
    assert.equal(await markup(page), '<bounce-box balls="500" radius="4"></bounce-box>');
    await previewHas(page, 'bounce-box', 'balls', 500);

    await page.select(field('rules'), 'juggle');
    await previewHas(page, 'bounce-box', 'rules', 'juggle');
    assert.deepEqual([await isRed(page, 'balls'), await isRed(page, 'rules')], [true, false]);
    assert.equal(await markup(page), '<bounce-box rules="juggle" radius="4"></bounce-box>');
  }));

test('an address with values that cannot stand gives a game without them', () => {
  const levels = JSON.stringify([
    ['<b>', 'lines="2"'],
    ['', 'onclick="alert(1)"'],
    ['', 'lines="2'],
  ]);
  const query = { game: 'tetris-well', lang: '"', daily: 'Mars', '--arcade-font': 'a; top: 0', levels };
  return play(new URLSearchParams(query), async (page) => {
    assert.match(await text(page, '#caveats'), /left out: daily, lang, --arcade-font, level 2, level 3\./);
    assert.deepEqual((await markup(page)).split('\n').slice(1, -1), [
      `  <tetris-well persist="${keyIn(await markup(page))}"></tetris-well>`,
      '  <arcade-level label="&lt;b>" lines="2"></arcade-level>',
    ]);
  });
});

test('picks made inside the preview reach the snippet', async () => {
  await play('game=wuzifei-board', async (page) => {
    const [players, level] = await page.$$('wuzifei-board >>> [part=panel] select');
    await level.select('hard');
    await players.select('two-players');
    assert.equal(await markup(page), '<wuzifei-board black="human" level="hard"></wuzifei-board>');
  });
  await play('game=tetris-well&rules=versus', async (page) => {
    await (await appears(page, 'tetris-well >>> [part=card] select')).select('4');
    assert.equal(await markup(page), '<tetris-well rules="versus" opponent="4"></tetris-well>');
    assert.equal(await page.$eval(field('opponent'), ({ value }) => value), '4');
  });
});

for (const [surface, asked, theme] of [
  ['#101030', 'light', 'dark'],
  ['oklch(0.95 0.05 90)', 'dark', 'light'],
])
  test(`a surface of ${surface} gets text that can be read on it`, () =>
    play(new URLSearchParams({ game: 'dice-craps', theme: asked, '--arcade-surface': surface }), async (page) => {
      assert.match(await markup(page), new RegExp(`^<dice-craps theme="${theme}"`));
    }));

test('a colour brings the theme that it was chosen in', () =>
  play('game=dice-craps', async (page) => {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    // The browser's own colour dialog is out of a test's reach.
    await page.$eval(field('--arcade-surface'), (input) => {
      input.value = '#101030';
      input.dispatchEvent(new Event('input', { bubbles: true }));
    });
    assert.equal(await markup(page), '<dice-craps theme="dark" style="--arcade-surface: #101030"></dice-craps>');
  }));

test("a newcomer gets the gallery's snippet to play, and juggle's Set it up opens juggle", async () => {
  let address;
  await visit(`${url}/demo/index.html`, async (page) => {
    address = await takeHome(page, 'newcomer');
    await Promise.all([page.waitForNavigation(), page.click('[data-game=bounce-box] a')]);
    await previewHas(page, 'bounce-box', 'rules', 'juggle');
  });
  await visit(address, async (page) => {
    await appears(page, 'tetris-well >>> [part=card]');
    await topOut(page);
    assert.equal((await ending(page)).record.options.rules, 'modern');
  });
});

/** Asks for every new part through the form. */
async function compose(page, lang) {
  await page.select(field('daily'), 'Europe/Madrid');
  await page.type(field('tries'), '2');
  await page.click(field('share'));
  await page.click(field('scores'));
  await page.select(field('lang'), lang);
}

/** Plays a composed `<stone-match>` in a page or a frame, and checks each part. */
async function playComposed(frame) {
  await appears(frame, 'arcade-share >>> button');
  await appears(frame, 'stone-match >>> [part=card]');
  await frame.waitForFunction(
    () => document.querySelector('stone-match').shadowRoot?.textContent.includes('Swap neighbours') === false,
  );
  const inForce = await frame.$eval('stone-match', ({ daily, tries, persist }) => [daily, tries, !!persist]);
  assert.deepEqual(inForce, ['Europe/Madrid', 2, true]);
  await (await appears(frame, 'stone-match >>> [part=card] [part~=primary]')).click();
  await swapToTheEnd(frame);
  await appears(frame, 'arcade-scores >>> [part~=own]');
  assert.match(await frame.$eval('stone-match', ({ result }) => result.seed), /^\d{4}-\d\d-\d\d$/);
}

const forget = (page) => page.evaluate(() => localStorage.clear());

test('the copied snippet, divs and iframe play on a plain static server, with all their parts', async () => {
  const addresses = {};
  await play('game=stone-match&rules=modern&moves=1', async (page) => {
    await compose(page, packs.at(-1) ?? 'zh');
    addresses.snippet = await takeHome(page, 'snippet');
    await page.click('[value=cms]');
    addresses.cms = await takeHome(page, 'cms');
    await page.click('[value=iframe]');
    assert.ok((await markup(page)).includes(`&amp;origin=${encodeURIComponent(url)}`));
    addresses.iframe = await takeHome(page, 'iframe');
  });
  cpSync(join(owners, 'cms/dist'), join(owners, 'dist'), { recursive: true });
  for (const address of [addresses.snippet, addresses.cms])
    await visit(address, async (page) => {
      await calm(page);
      await playComposed(page);
      await forget(page);
    });
  await visit(addresses.iframe, async (page, problems) => {
    await calm(page);
    await page.evaluate(() => void (console.log = ({ game }) => (window.heard = game === 'stone-match')));
    assert.equal(await page.$eval('iframe', ({ allow }) => allow), 'fullscreen; web-share; clipboard-write; gamepad');
    await playComposed(await (await page.$('iframe')).contentFrame());
    await page.waitForFunction(() => window.heard);
    // Chromium on Linux has no Web Share, and warns once of a frame that is allowed it.
    if (!(await page.evaluate(() => 'share' in navigator)))
      assert.match(problems.shift(), /^Unrecognized feature: 'web-share'/);
    await forget(page);
  });
});

test('the downloaded folder holds just what it needs, and plays from a static server and from disk', async () => {
  const [pack] = packs;
  const levels = JSON.stringify([['One swap', 'moves="1"']]);
  await play(new URLSearchParams({ game: 'stone-match', rules: 'quest', levels }), async (page) => {
    await compose(page, pack ?? 'zh');
    await page.click('[value=iframe]');
    assert.match(await text(page, '#caveats'), /An iframe has no levels/);
    assert.equal(await page.$eval('.copy', ({ disabled }) => disabled), true);
    await page.click('[value=folder]');
    const scripts = [
      ...(pack ? [`lang/${pack}`] : []),
      'arcade-levels',
      'arcade-share',
      'arcade-scores',
      'stone-match',
    ];
    assert.deepEqual(await download(page, '#download', 'stone-match.zip', 'folder'), [
      'index.html',
      ...scripts.map((name) => `dist/standalone/${name}.js`),
    ]);
  });
  for (const address of [`${host.url}/folder/`, pathToFileURL(join(owners, 'folder/index.html')).href])
    await visit(address, async (page) => {
      await calm(page);
      await playComposed(page);
      assert.match(await page.$eval('arcade-levels >>> [part=heading]', (node) => node.textContent), /One swap/);
      await forget(page);
    });
});

const swatch = (name) => `.swatch [value=${name}]`;

test('a skin changes the game in play and the colour fields, and only a colour that is changed outranks it', () =>
  play('game=dice-craps&theme=light', async (page) => {
    const [surface, felt] = ['--arcade-surface', '--arcade-felt'].map(field);
    const game = await page.$('dice-craps');
    await page.click(swatch('candy'));
    await previewHas(page, surface, 'value', '#ffe4f1');
    await previewHas(page, felt, 'value', '#5c2d1e');
    assert.equal(await markup(page), '<dice-craps theme="light" skin="candy"></dice-craps>');
    assert.match(await page.$eval('#games a', ({ search }) => search), /&skin=candy$/);

    await page.$eval(felt, (input) => {
      input.value = '#101030';
      input.dispatchEvent(new Event('input', { bubbles: true }));
    });
    await page.keyboard.press('ArrowRight');
    await previewHas(page, surface, 'value', '#f1edff');
    await previewHas(page, felt, 'value', '#101030');
    await page.click(swatch('plain'));
    await previewHas(page, surface, 'value', '#fbfaf8');
    assert.equal(await markup(page), '<dice-craps theme="light" style="--arcade-felt: #101030"></dice-craps>');
    assert.equal(await game.evaluate(({ isConnected }) => isConnected), true);
  }));

test("bounce-box's own skin is offered once, with its football", () =>
  play('game=bounce-box&rules=juggle', async (page) => {
    const values = (selector) => page.$$eval(selector, (inputs) => inputs.map(({ value }) => value));
    assert.deepEqual(await values(field('skin')), ['plain', 'football', 'candy', 'neon', 'paper', 'casino']);
    assert.deepEqual(await values('.swatch :checked'), ['football']);
    await page.click(swatch('plain'));
    assert.equal(await markup(page), '<bounce-box rules="juggle" skin="plain"></bounce-box>');
    await page.click('#modes ::-p-text(One ball)');
    await page.click(swatch('football'));
    assert.equal(await markup(page), '<bounce-box skin="football"></bounce-box>');
    await page.click('[value=folder]');
    assert.equal(await text(page, '#files'), 'index.html\ndist/standalone/bounce-box.js');
  }));

test('the snippet, the divs, the iframe and the folder all show the skin, the logo and the backdrop', async () => {
  const addresses = [];
  const pictures = { 'logo-src': 'promotion/logo.svg', 'backdrop-src': 'promotion/bubbles.svg' };
  await play(new URLSearchParams({ game: 'tetris-well', skin: 'Casino', theme: 'dark', ...pictures }), async (page) => {
    await appears(page, 'tetris-well >>> [part=logo]');
    for (const format of ['snippet', 'cms', 'iframe']) {
      await page.click(`[value=${format}]`);
      addresses.push(await takeHome(page, `skin-${format}`));
    }
    await page.click('[value=folder]');
    assert.match(await text(page, '#caveats'), /Add your own images/);
    assert.deepEqual(await download(page, '#download', 'tetris-well.zip', 'skin-folder'), [
      'index.html',
      'dist/standalone/skins/casino.js',
      'dist/standalone/tetris-well.js',
    ]);
  });
  cpSync(join(owners, 'skin-cms/dist'), join(owners, 'dist'), { recursive: true });
  for (const format of ['snippet', 'cms', 'iframe', 'folder'])
    cpSync('demo/promotion', join(owners, `skin-${format}/promotion`), { recursive: true });
  for (const address of [...addresses, pathToFileURL(join(owners, 'skin-folder/index.html')).href])
    await visit(address, async (page, problems) => {
      const frame = page.frames().at(-1);
      await appears(frame, 'tetris-well >>> [part=logo]');
      await frame.waitForFunction(() => {
        const box = document.querySelector('tetris-well').shadowRoot.querySelector('[part=frame]');
        return getComputedStyle(box).backgroundColor === 'rgb(51, 8, 19)';
      });
      // A picture that did not load would be among the page's problems.
      assert.match(await frame.$eval('tetris-well', ({ backdropSrc }) => backdropSrc), /promotion\/bubbles\.svg$/);
      // Chromium on Linux has no Web Share, and warns of a frame that is allowed it.
      problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes("feature: 'web-share'")));
    });
});

test("the WordPress plugin has the skins, and offers them in its block's first panel", () => {
  const plugin = unzipSync(readFileSync(join(site, 'demo/playground/dist/arcade-elements.zip')));
  const { games } = JSON.parse(strFromU8(plugin['arcade-elements/catalog.json']));
  for (const [tag, { options }] of Object.entries(games)) {
    const offered = options.filter(({ name }) => name === 'skin').map(({ kind, isFirst }) => [kind, isFirst]);
    assert.deepEqual(offered, [['choice', true]], tag);
  }
  assert.deepEqual(
    Object.keys(plugin).flatMap((path) => path.match(/auto\/skin-(\w+)/)?.[1] ?? []),
    skins.toSorted(),
  );
});

/** What a page of the site offers, in one of its formats. */
async function offered(path, format) {
  let code;
  await visit(`${url}/demo/${path}`, async (page) => {
    if (format) await page.click(`[value=${format}]`);
    code = await text(page, '#markup');
  });
  return code;
}

test('a set-up has one storage key in all formats, however it was reached, and a typed key stays', async () => {
  const daily = 'play.html?game=tetris-well&rules=modern&daily&tries=1';
  const key = keyIn(await offered(daily));
  for (const format of ['iframe', 'folder']) assert.equal(keyIn(await offered(daily, format)), key);
  await play('game=tetris-well&tries=1&daily', async (page) => {
    await page.select(field('rules'), 'modern');
    assert.equal(keyIn(await markup(page)), key);
  });
  assert.equal(keyIn(await offered(`${daily}&persist=mine`)), 'mine');
});

test('two generated pages on one origin share neither tries nor level progress', async () => {
  const publish = async (name, path) => {
    writeFileSync(join(site, name), `<!doctype html><link rel="icon" href="data:,">${await offered(path)}`);
    return `${owner.url}/${name}`;
  };
  const owner = await listen(sirv(site, { dev: true }), 0);
  after(() => owner.server.close());
  const daily = (lines) => `play.html?game=tetris-well&rules=modern&daily&tries=1&lines=${lines}`;
  const level = (score) => `editor.html?levels=${JSON.stringify([['One', `goals="score ${score}"`]])}`;
  const [sprint, dash] = [await publish('sprint.html', daily(40)), await publish('dash.html', daily(10))];
  const [easy, hard] = [await publish('easy.html', level(1)), await publish('hard.html', level(9000))];

  await visit(sprint, async (page) => {
    await topOut(page);
    await page.reload();
    await shows(page, 'tetris-well', 'No tries left today');
    await page.goto(dash);
    await appears(page, 'tetris-well >>> [part=card]');
    assert.equal(await page.$eval('tetris-well', (well) => (well.start(), well.status)), 'playing');

    const isComplete = async () => {
      await appears(page, 'arcade-levels >>> [part=map]');
      return page.$eval('arcade-levels >>> [part=complete]', (panel) => panel.checkVisibility());
    };
    await page.goto(easy);
    await appears(page, 'arcade-levels >>> [part=map]');
    await page.$eval('stone-match', (board) => board.act(board.state.swaps[0]));
    await ending(page);
    await page.reload();
    assert.equal(await isComplete(), true);
    await page.goto(hard);
    assert.equal(await isComplete(), false);
  });
});

test("the editor paints by pointer and keys, gives the balance command's win rate, and hands its levels on", () =>
  visit(
    `${url}/demo/editor.html`,
    async (page) => {
      const cell = async (name) => (await page.$(`#board [aria-label^=${name}]`)).clickablePoint();
      const rate = async () => (await page.waitForSelector('#balance[aria-busy=false]')) && text(page, '#rate');
      await page.click('#add');
      await page.select(field('rows'), '5');
      await page.click('#brushes [value="#"]');
      const [from, to] = [await cell('a1'), await cell('c1')];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
      await page.click('#brushes [value=P]');
      await page.keyboard.press('Tab');
      for (const key of ['Tab', 'ArrowRight', 'Space']) await page.keyboard.press(key);
      assert.match(await text(page, '#problem'), /token above the lowest cell of its column, not on d1/);
      assert.equal(await rate(), '–');

      await page.click('#brushes [value="~"]');
      await page.click('#board [aria-label^=d1]');
      await retype(page, field('moves'), '5');
      const layout = '......./......./......./......./###~...';
      const shown = await rate();
      assert.ok(page.workers().length > 0, 'the bot plays off the main thread');
      await previewHas(page, 'stone-match', 'layout', layout);
      await page.click('#use-stars');

      const file = join(owners, 'levels.html');
      writeFileSync(file, await copy(page));
      const table = await run('.', 'node', 'dist/bin/arcade-elements.js', 'balance', file);
      const [number, wins, , two, three] = table.trim().split('\n').at(-1).trim().split(/ +/);
      assert.deepEqual([number, wins], ['2', shown]);

      await Promise.all([page.waitForNavigation(), page.click('#to-playground')]);
      const level = `<arcade-level kinds="5" layout="${layout}" moves="5" stars="${two} ${three}">`;
      assert.ok((await markup(page)).includes(level), await markup(page));
    },
    DESK,
  ));

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, test } from 'node:test';
import { listen, serveFiles } from '../../demo/files.mjs';
import { languages } from '../../dist/kit/text/languages.js';
import { isFullRun } from '../support/full-run.mjs';
import { appears, pageVisitor, tags } from '../support/pages.mjs';

const CODES = ['ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh', 'zh-Hant'];
const WIDGETS = ['arcade-levels', 'arcade-scores', 'arcade-share'];
const PHONE = { width: 320, height: 640, hasTouch: true };

const english = JSON.parse(readFileSync('dist/lang/en.json', 'utf8'));
for (const code of CODES) await import(`../../dist/lang/${code}.js`);
const packs = Object.fromEntries(languages.packs);
const everyLanguage = { en: english, ...packs };
/** The languages whose text must fit. The sample has the longest words, and the one that runs from right to left. */
const FITTED = isFullRun ? Object.keys(everyLanguage) : ['de', 'ar'];
const IN_FITTED = isFullRun ? 'in any language' : `in ${FITTED.join(' or ')}`;

const { server, url } = await listen((request, response) => {
  const { pathname, searchParams } = new URL(request.url, 'http://page');
  if (pathname !== '/') return serveFiles(request, response);
  response.setHeader('Content-Type', 'text/html; charset=utf-8');
  return response.end(`<!doctype html><link rel="icon" href="data:,">${searchParams.get('markup')}`);
}, 0);
after(() => server.close());
const visit = await pageVisitor();
const address = (markup) => `${url}/?${new URLSearchParams({ markup })}`;
const script = (name) => `<script src="/dist/standalone/${name}.js"></script>`;
const LOADER = '<script type="module" src="/dist/auto/arcade.js"></script>';

const messagesOf = (pack) =>
  Object.entries(pack).flatMap(([section, catalog]) =>
    Object.entries(catalog).map(([key, message]) => ({ name: `${section} ${key}`, section, key, message })),
  );
const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const placeholders = (text) => [...new Set(text.match(/\{\w*\}?|\}/g))].sort();
/** Only English makes "2nd" of a place. */
const withoutEnding = (text) => text.replace('{th}', '');

test('every pack is built for each way to load it', () => {
  const codesIn = (folder, pattern) => readdirSync(folder).flatMap((name) => name.match(pattern)?.[1] ?? []);
  assert.deepEqual(Object.keys(packs), CODES);
  assert.deepEqual(codesIn('dist/standalone/lang', /^(.+)\.js$/).sort(), CODES);
  assert.deepEqual(codesIn('dist/auto', /^lang-(.+)\.\w+\.js$/).sort(), CODES);
});

for (const code of CODES) {
  test(`${code} has the keys and placeholders of English`, () => {
    const names = (pack) => messagesOf(pack).map(({ name }) => name);
    assert.deepEqual(names(packs[code]).sort(), names(english).sort());
    for (const { name, section, key, message } of messagesOf(packs[code]))
      for (const [category, text] of Object.entries(formsOf(message))) {
        const mayOmitCount = ['zero', 'one', 'two'].includes(category);
        const needed = (form) => placeholders(form).filter((each) => !mayOmitCount || each !== '{count}');
        assert.ok(text.trim(), `${name} is empty`);
        assert.deepEqual(
          needed(text),
          needed(withoutEnding(formsOf(english[section][key]).other)),
          `${name} (${category})`,
        );
      }
  });

  test(`${code} has the plural forms that it needs, and no others`, () => {
    const rules = new Intl.PluralRules(code);
    const valid = rules.resolvedOptions().pluralCategories;
    // The `many` of Spanish, French and Portuguese is for whole millions, which few counts can reach.
    const needed = new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)));
    for (const { name, section, key, message } of messagesOf(packs[code])) {
      const isCounted = typeof english[section][key] === 'object';
      // "Abpraller" is its own plural.
      if (typeof message === 'string' && (!isCounted || `${code} ${name}` === 'de bounce-box end-classic')) continue;
      const forms = formsOf(message);
      assert.match(forms.other, /\{count\}/, name);
      for (const category of Object.keys(forms)) assert.ok(valid.includes(category), `${name} has "${category}"`);
      for (const category of needed) assert.ok(category in forms, `${name} lacks "${category}"`);
      if (rules.select(0) === 'one') assert.match(forms.one, /\{count\}/, `${name} would say one for none`);
    }
  });
}

/** Waits until an element shows these words. */
const shows = (page, selector, words) =>
  page
    .waitForFunction(
      (query, text) => document.querySelector(query).shadowRoot?.textContent.includes(text),
      { timeout: 10_000 },
      selector,
      words,
    )
    .catch((error) => assert.fail(`${selector} does not show "${words}": ${error.message}`));
const setLanguage = (page, tag) => page.evaluate((lang) => (document.documentElement.lang = lang), tag);

test('a standalone pack works before a game’s script', () =>
  visit(address(`${script('lang/es')}${script('dice-craps')}<dice-craps lang="es"></dice-craps>`), (page) =>
    shows(page, 'dice-craps', 'Tirar'),
  ));

test('a standalone pack works after a game’s script, on a game that is already shown', () =>
  visit(address(`${script('dice-craps')}<dice-craps lang="fr"></dice-craps>`), async (page) => {
    await shows(page, 'dice-craps', 'Bankroll');
    await page.addScriptTag({ url: '/dist/standalone/lang/fr.js' });
    await shows(page, 'dice-craps', 'Lancer');
  }));

test('the loader fetches just the pack that the page’s language needs, also when it changes', () =>
  visit(address(`<html lang="pt-BR">${LOADER}<dice-craps></dice-craps>`), async (page) => {
    const fetched = () =>
      page.evaluate(() =>
        performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/\/lang-(.+)\.\w+\.js/)?.[1] ?? []),
      );
    await shows(page, 'dice-craps', 'Lançar');
    assert.deepEqual(await fetched(), ['pt']);
    for (const [tag, words, all] of [
      ['zh-TW', '擲骰', 'pt zh-Hant'],
      ['it', 'Bankroll', 'pt zh-Hant'],
      ['zh-HK', '擲骰', 'pt zh-Hant'],
      ['zh-CN', '掷骰', 'pt zh-Hant zh'],
      ['de-AT', 'Kapital', 'pt zh-Hant zh de'],
      ['zh-TW', '擲骰', 'pt zh-Hant zh de'],
    ]) {
      await setLanguage(page, tag);
      await shows(page, 'dice-craps', words);
      assert.equal((await fetched()).join(' '), all, tag);
    }
  }));

test('a tag gets the pack of its language and script', () => {
  const expected = { 'zh-TW': '擲骰', 'zh-HK': '擲骰', 'zh-CN': '掷骰', zh: '掷骰', 'pt-BR': 'Lançar' };
  const games = Object.keys(expected).map((tag) => `<dice-craps lang="${tag}"></dice-craps>`);
  return visit(
    address(['dice-craps', 'lang/zh-Hant', 'lang/pt'].map(script).join('') + games.join('')),
    async (page) => {
      for (const [tag, words] of Object.entries(expected)) await shows(page, `[lang=${tag}]`, words);
    },
  );
});

test('addLanguage gives a further language to every game and widget on the page', () => {
  const games = tags.map((tag) => `<${tag} id="${tag}"></${tag}>`).join('');
  const widgets = `<arcade-scores for="dice-craps"></arcade-scores><arcade-share for="dice-craps"></arcade-share>
    <arcade-levels><stone-match></stone-match><arcade-level moves="5"></arcade-level></arcade-levels>`;
  return visit(address(`<html lang="it-CH">${script('all')}${games}${widgets}`), async (page) => {
    const marked = Object.entries(english).map(([section, catalog]) => [
      section,
      Object.fromEntries(Object.keys(catalog).map((key) => [key, `it:${section}`])),
    ]);
    await shows(page, 'arcade-share', 'Share');
    await page.evaluate(
      async (pack) => (await import('/dist/lang/index.js')).addLanguage('it', pack),
      Object.fromEntries(marked),
    );
    for (const tag of [...tags, ...WIDGETS]) await shows(page, tag, `it:${tag}`);
    await shows(page, 'tetris-well', 'it:common');
  });
});

/** Runs in the page, and gives it `misfits()`: the text that is cut off or sticks out just now. */
function watchText() {
  /** A canvas narrows text to its room, and below this share it is hard to read. */
  const NARROWEST = 0.6;
  const squeezed = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
    if (/\p{L}/u.test(text) && room < NARROWEST * this.measureText(text).width) squeezed.add(`squeezed: ${text}`);
    fillText.call(this, text, x, y, room);
  };
  const pen = document.createElement('canvas').getContext('2d');
  const elementsIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [each, ...(each.shadowRoot ? elementsIn(each.shadowRoot) : [])]);
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode.host;

  function fits(node) {
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    // A font's own height may be more than its line's.
    const slack = parseFloat(getComputedStyle(node.parentElement).fontSize) / 2;
    let scrolls = false;
    for (let box = node.parentElement; box !== document.body; box = parentOf(box)) {
      const { display, overflowY } = getComputedStyle(box);
      if (display === 'inline' || display === 'contents') continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (text.left < left - 0.5 || text.right > right + 0.5) return false;
      scrolls ||= overflowY === 'auto';
      const isBound = !scrolls && (overflowY !== 'visible' || box.matches('button'));
      if (isBound && (text.top < top - slack || text.bottom > bottom + slack)) return false;
    }
    return true;
  }

  function misfitsOf(element) {
    if (element.closest('.unseen, [part=moves], option') || !element.checkVisibility({ visibilityProperty: true }))
      return [];
    if (element.matches('select')) {
      const ARROW_AND_PADDING = 30;
      pen.font = getComputedStyle(element).font;
      const labels = [...element.options].map(({ text }) => text);
      return labels.filter((text) => pen.measureText(text).width > element.clientWidth - ARROW_AND_PADDING);
    }
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    return texts.filter((node) => !fits(node)).map(({ data }) => data.trim());
  }

  window.misfits = () => {
    const found = [...elementsIn(document.body).flatMap(misfitsOf), ...squeezed];
    squeezed.clear();
    return document.documentElement.scrollWidth > innerWidth ? [...found, 'the page scrolls sideways'] : found;
  };
  window.speak = (lang) => {
    Object.assign(document.documentElement, { lang, dir: lang === 'ar' ? 'rtl' : 'ltr' });
    return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  };
}

const scenes = [];
/** Markup to show on a phone. Its steps call `look(screen)`, which goes through the languages. */
const scene = (name, markup, steps) => scenes.push({ name, markup, steps });

async function misfitsIn(page, { markup, steps }) {
  await page.evaluate((html) => {
    document.body.innerHTML = html;
    scrollTo(0, 0);
  }, markup);
  const found = new Map();
  const look = async (screen, inspect = () => window.misfits(), ...values) => {
    for (const code of FITTED) {
      await page.evaluate((lang) => window.speak(lang), code);
      for (const text of await page.evaluate(inspect, ...values)) found.set(`${code} "${text}"`, screen);
    }
  };
  await steps(page, look);
  return [...found].map(([text, screen]) => `${text} (${screen})`);
}

const press = (page, selector) => page.$eval(`#game >>> ${selector}`, (button) => button.click());

async function unfoldMenu(page, host) {
  await page.$eval(`${host} >>> .menu-button`, (button) => button.click());
  await appears(page, `${host} >>> [part=menu]`);
  await page.$$eval(`${host} >>> details`, (sections) =>
    sections.forEach((section) => Object.assign(section, { name: '', open: true })),
  );
}

/** Plays a game to its end screen. One that would take long is first made short. */
async function finish(page) {
  await page.$eval('#game', async (game) => {
    const limit = { 'bounce-box': ['time-limit', 1], 'stone-match': ['moves', 1] }[game.localName];
    if (limit) {
      game.setAttribute(...limit);
      await game.updateComplete;
      game.reset();
    }
    const actions = {
      'bounce-box': () => game.start(),
      'dice-craps': () => game.act('cash-out'),
      'stone-match': () => game.act(game.state.swaps[0]),
      'tetris-well': () => {
        while (!game.result) game.act('drop');
      },
      'wuzifei-board': () => game.act('resign white'),
    };
    actions[game.localName]();
  });
  await appears(page, '#game >>> .end .card');
}

const MODES = [
  ['bounce-box', 'rules="classic" bounce-limit="500"'],
  ['bounce-box', 'rules="juggle" gravity="10" time-limit="90"'],
  ['dice-craps', 'rules="classic"'],
  ['dice-craps', 'rules="casino"'],
  ['stone-match', 'rules="classic"'],
  ['stone-match', 'rules="modern"'],
  ['stone-match', 'rules="quest"'],
  ['tetris-well', 'rules="classic"'],
  ['tetris-well', 'rules="modern"'],
  ['tetris-well', 'rules="versus"'],
  ['tetris-well', 'rules="modern" garbage="5" piece-limit="40"'],
  ['wuzifei-board', 'ply-limit="20"'],
];

for (const [tag, attributes] of MODES)
  scene(`<${tag} ${attributes}>`, `<${tag} id="game" seed="1" ${attributes}></${tag}>`, async (page, look) => {
    await look('start');
    await page.$eval('#game', (game) => game.start());
    await look('play');
    await unfoldMenu(page, '#game');
    await look('menu');
    await press(page, '[part=menu] .icon');
    await finish(page);
    await look('end');
    await press(page, '.aside');
    await look('last position');

    await page.$eval(
      '#game',
      (game, own) => {
        game.outerHTML = `<${game.localName} id="game" daily tries="3" persist="${own.replace(/\W/g, '')}" ${own}>`;
      },
      attributes,
    );
    await look('daily start');
    await finish(page);
    await look('daily end');
  });

scene(
  'the craps felt and its bets',
  '<dice-craps id="game" rules="casino" seed="1"></dice-craps>',
  async (page, look) => {
    const pointAtEachSpot = async () => {
      const game = document.querySelector('#game');
      const found = [];
      for (const spot of game.shadowRoot.querySelectorAll('[part=spot]')) {
        spot.dispatchEvent(new Event('mouseenter'));
        await game.updateComplete;
        found.push(...window.misfits());
      }
      return found;
    };
    for (const [name, next] of [
      ['main bets', 'more-bets'],
      ['more bets', 'rare-bets'],
      ['rare bets', 'main-bets'],
    ]) {
      await look(name, pointAtEachSpot);
      await press(page, `[aria-label="${packs[FITTED.at(-1)]['dice-craps'][next]}"]`);
    }
  },
);

for (const [tag, shown, keys] of [
  ['dice-craps', 'intro', /^(explain-help|no-undo|point-|refused-)/],
  ['stone-match', 'aim-or-stones', /^(aim|tip-|first-swap|refused-)/],
  ['wuzifei-board', 'intro', /^(by-|no-(clamp|lift|path)|pick-|turned|never-turned|not-copied|refused-)/],
])
  scene(`the later captions of <${tag}>`, `<${tag} id="game"></${tag}>`, async (page, look) => {
    const showEach = async (all, key, pattern) => {
      const game = document.querySelector('#game');
      const catalog = all[document.documentElement.lang];
      const samples = { ...catalog, side: catalog.black, bet: catalog.pass, move: 'c1-c3xb3', better: 'c1-c3xb3' };
      const found = [];
      for (const [name, message] of Object.entries(catalog)) {
        if (!name.match(pattern)) continue;
        const text = (message.other ?? message).replace(/\{(\w+)\}/g, (_, value) => samples[value] ?? 'c3');
        game.messages = { [key]: text };
        await game.updateComplete;
        if (game.shadowRoot.querySelector('[part=caption]').textContent !== text) found.push(`not shown: ${name}`);
        found.push(...window.misfits());
      }
      return found;
    };
    const catalogs = Object.fromEntries(Object.entries(everyLanguage).map(([code, pack]) => [code, pack[tag]]));
    if (tag === 'stone-match') await page.$eval('#game', (game) => game.start());
    await look('caption', showEach, catalogs, shown, keys.source);
  });

scene(
  'the Wuzifei lessons and review',
  '<wuzifei-board id="game" black="human"></wuzifei-board>',
  async (page, look) => {
    for (let lesson = 1; lesson <= 5; lesson++) {
      await press(page, '.tools > :last-child');
      await look(`lesson ${lesson}`);
    }
    await press(page, '.tools > :first-child');
    await page.$eval('#game', (game) => game.act('a1-a2'));
    await finish(page);
    await press(page, '.end .card > .button');
    await appears(page, '#game >>> [part=review]');
    await look('review');
  },
);

const WITH_WIDGETS = `<arcade-levels>
      <stone-match id="game" rules="quest" persist="widgets" seed="1"></stone-match>
      <arcade-level goals="score 1"></arcade-level><arcade-level></arcade-level>
    </arcade-levels>
    <arcade-scores for="game"></arcade-scores><arcade-share for="game"></arcade-share>`;

scene('the widgets', WITH_WIDGETS, async (page, look) => {
  await look('start');
  await finish(page);
  await appears(page, 'arcade-scores >>> [part~=row]');
  await look('end');
});

scene('a challenge', '<dice-craps id="game"></dice-craps><arcade-share></arcade-share>', async (page, look) => {
  await finish(page);
  await page.evaluate(() => (navigator.share = async (shared) => (location.hash = new URL(shared.url).hash)));
  await page.$eval('arcade-share >>> .sharing button', (button) => button.click());
  await appears(page, 'arcade-share >>> [part=challenge] .verdict');
  await look('challenge');
  await finish(page);
  await look('answer');
});

const scripts = ['all', ...CODES.map((code) => `lang/${code}`)].map(script).join('');

test(`the keys, which a touch screen does not list, fit 320 px ${IN_FITTED}`, () => {
  const run = async (page) => {
    await page.evaluate(watchText);
    const markup = MODES.map(([tag, attributes]) => `<${tag} ${attributes}></${tag}>`).join('');
    const steps = async (_, look) => {
      await appears(page, 'tetris-well >>> kbd');
      await look('start');
      for (const index of MODES.keys()) await unfoldMenu(page, `body > :nth-child(${index + 1})`);
      assert.ok(await page.$eval('tetris-well >>> .key-bindings', (section) => section.checkVisibility()));
      await look('menu');
    };
    assert.deepEqual(await misfitsIn(page, { markup, steps }), []);
  };
  return visit(address(scripts), run, { width: PHONE.width, height: 7000 });
});

test(`nothing is cut off at 320 px ${IN_FITTED}`, (context) => {
  const run = async (page) => {
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.evaluate(watchText);
    for (const each of scenes)
      await context.test(each.name, async () => assert.deepEqual(await misfitsIn(page, each), []));

    await context.test('and text that is too long would be noticed', async () => {
      const words = { point: 'Label', roll: 'Button', intro: 'Caption ', pass: 'FELT' };
      const messages = Object.fromEntries(Object.entries(words).map(([key, word]) => [key, word.repeat(30)]));
      const steps = async (_, look) => {
        await page.$eval('#game', (game, texts) => (game.messages = texts), messages);
        await look('start');
      };
      const found = await misfitsIn(page, { markup: '<dice-craps id="game"></dice-craps>', steps });
      for (const word of Object.values(words)) assert.ok(String(found).includes(word), word);
    });
  };
  return visit(address(scripts), run, PHONE);
});

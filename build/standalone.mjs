// The scripts that need no other file. They are bundled from the built modules, so that the source is compiled once.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { folderOf, games, widgets } from './folders.mjs';
import { LICENCES, minify, virtual } from './minify.mjs';
import { privateNames } from './private-names.mjs';
import { unchecked } from './unchecked.mjs';

/**
 * Imports these tags' modules and exports nothing, so that the script adds no global.
 * Gzip finds repeats only within 32 kB, so what is alike stands together: the rules, the styles, the games, their messages, the kit and the session.
 */
function entryOf(tags) {
  const each = (file) => tags.map((tag) => `${folderOf(tag)}/${file}`);
  const ofKit = (names) => (tags.some((tag) => games.includes(tag)) ? names.map((name) => `kit/${name}`) : []);
  const ofAll = (names) => (tags.length > 1 ? ofKit(names) : []);
  const files = [
    ...tags.flatMap((tag) => (games.includes(tag) ? ['logic/core/verify', `logic/${tag}/rules`] : [])),
    ...ofKit(['theme', 'frame', 'screen', 'end', 'menu'].map((name) => `templates/${name}-styles`)),
    ...ofAll(['pad', 'cell', 'beside'].map((name) => `templates/${name}-styles`)),
    ...ofAll(['widget/widget-styles', 'widget/levels/styles', 'widget/levels/place-styles']),
    ...each('styles'),
    ...['engine', 'settings', 'painter', 'view', 'definition', 'bot'].flatMap(each),
    ...ofKit(['text/messages']),
    ...each('messages'),
    ...ofKit(['text/zh']),
    ...each('zh'),
    ...ofKit(['parts/ending', 'parts/menu', 'templates/today', 'compose/frame', 'parts/gamepad']),
    ...ofKit(['input', 'picture', 'words', 'stage', 'page'].map((name) => `compose/${name}`)),
    ...ofKit(['element', 'parts/saving', 'parts/days', 'parts/dealing']),
    ...each('index'),
  ];
  const paths = files.map((file) => `./dist/${file}.js`).filter((path) => existsSync(path));
  return ['lit', ...paths].map((path) => `import '${path}';`).join('');
}

/** A skin is a script beside this one. */
const skinsAsScripts = {
  name: 'skins-as-scripts',
  resolveId: (id, importer) =>
    id === './fetch.js' && /kit.skins/.test(importer) ? resolve('dist/kit/skins/fetch-script.js') : null,
};

const script = (name, entry, names) => ({
  input: 'entry',
  output: { file: `dist/standalone/${name}.js`, format: 'iife', freeze: false, generatedCode: { constBindings: true } },
  plugins: [
    virtual({ entry }),
    unchecked,
    skinsAsScripts,
    nodeResolve({ browser: true }),
    { name: 'minify', renderChunk: (code) => minify(code, { preamble: LICENCES, names: names?.() }) },
  ],
});

/** Each of these has much in common with the next. */
const ALIKE = ['arcade-levels', 'arcade-campaign', 'arcade-scores', 'arcade-share'];

const KIT = ['./dist/kit/index.js', './dist/kit/rules/index.js'];

export const standalone = [
  script('all', () => entryOf([...new Set([...games, ...ALIKE, ...widgets])]), privateNames),
  ...games.map((tag) => script(tag, () => entryOf([tag]), privateNames)),
  ...widgets.map((tag) => script(tag, () => entryOf([tag]))),
  script(
    'kit',
    () =>
      `import * as kit from '${KIT[0]}'; import * as rules from '${KIT[1]}'; import { addLanguage } from './dist/lang/index.js'; globalThis.ArcadeKit ??= { ...kit, ...rules, addLanguage };`,
  ),
];

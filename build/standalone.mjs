// The scripts that need no other file. They are bundled from the built modules, so that the source is compiled once.
import { existsSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { folderOf, games, widgets } from './folders.mjs';
import { LICENCES, minify, virtual } from './minify.mjs';

/**
 * Imports these tags' modules and exports nothing, so that the script adds no global.
 * Gzip finds repeats only within 32 kB, so all messages stand together, and so do all styles.
 */
function entryOf(tags) {
  const each = (file) => tags.map((tag) => `${folderOf(tag)}/${file}`);
  const ofKit = (files) => (tags.some((tag) => games.includes(tag)) ? files : []);
  const files = [
    ...ofKit(['kit/text/messages']),
    ...each('messages'),
    ...ofKit(['kit/text/zh']),
    ...each('zh'),
    ...ofKit(['theme', 'frame', 'screen', 'menu'].map((name) => `kit/templates/${name}-styles`)),
    ...each('styles'),
    ...each('index'),
  ];
  const paths = files.map((file) => `./dist/${file}.js`).filter((path) => existsSync(path));
  return paths.map((path) => `import '${path}';`).join('');
}

const script = (name, entry) => ({
  input: 'entry',
  output: { file: `dist/standalone/${name}.js`, format: 'iife' },
  plugins: [
    virtual({ entry }),
    nodeResolve({ browser: true }),
    { name: 'minify', renderChunk: (code) => minify(code, LICENCES) },
  ],
});

const KIT = ['./dist/kit/index.js', './dist/kit/rules/index.js'];

export const standalone = [
  script('all', () => entryOf([...games, ...widgets])),
  ...[...games, ...widgets].map((tag) => script(tag, () => entryOf([tag]))),
  script(
    'kit',
    () =>
      `import * as kit from '${KIT[0]}'; import * as rules from '${KIT[1]}'; import { addLanguage } from './dist/lang/index.js'; globalThis.ArcadeKit ??= { ...kit, ...rules, addLanguage };`,
  ),
];

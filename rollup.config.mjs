import { rmSync } from 'node:fs';
import typescript from '@rollup/plugin-typescript';
import { auto } from './build/auto.mjs';
import { folderOf, games, packs, widgets } from './build/folders.mjs';
import { writeLists } from './build/lists.mjs';
import { standalone } from './build/standalone.mjs';
import { minifyTemplates } from './build/templates.mjs';

await writeLists();
rmSync('dist', { recursive: true, force: true });

const folders = ['.', 'kit', 'kit/rules', 'lang', 'logic', ...games.map((tag) => `logic/${tag}`)];
const entries = [
  ...[...folders, ...[...games, ...widgets].map(folderOf)].map((folder) => `${folder}/index`),
  ...packs.map((code) => `lang/${code}`),
  ...['react', 'vue', 'svelte'].map((framework) => `typings/${framework}`),
  'react/game',
  'kit/skins/fetch-script',
  // What the loader's parts are made from.
  'kit/first-board/show',
  'kit/parts/all-on-demand',
  'kit/parts/author',
  ...games.map((tag) => `elements/${tag}/board`),
  ...[...games, ...widgets].map((tag) => `${folderOf(tag)}/on-demand`),
];

const modules = {
  input: entries.map((entry) => `src/${entry}.ts`),
  external: /^(lit|react)/,
  // Rollup reads package.json's `sideEffects` only for what it resolves itself.
  treeshake: { moduleSideEffects: (id) => !/kit\/(widget\/|rules\/)?index.ts$/.test(id) },
  output: {
    dir: 'dist',
    preserveModules: true,
    preserveModulesRoot: 'src',
    // Frameworks with server components need to be told that this one has hooks.
    banner: ({ name }) => (name === 'react/game' ? "'use client';" : ''),
  },
  plugins: [
    typescript({ outDir: 'dist', declaration: true, stripInternal: true, noEmitOnError: true }),
    minifyTemplates(),
  ],
};

export default [modules, auto, ...standalone];

// The loader, and the parts that it fetches.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { buildSync, transformSync } from 'esbuild';
import { builtInPack, folderOf, games, packs, widgets } from './folders.mjs';
import { LICENCES, minify, virtual } from './minify.mjs';
import { loaderRules } from './room-rules.mjs';
import { rooms } from './rooms.mjs';

/** Chinese is a pack here like any other language, and what is rarely used is fetched on demand. */
const slimming = {
  name: 'slimming',
  resolveId: (source) => (source.endsWith('/extras.js') ? resolve('dist/kit/extras-on-demand.js') : null),
  transform: (code, id) => (id.endsWith('messages.js') ? code.replace('{ en, zh }', '{ en }') : null),
};

/** All that every game needs is one part. */
function manualChunks(id, { getModuleInfo }) {
  const reached = new Set([resolve('dist/kit/define-game.js')]);
  for (const each of reached) for (const imported of getModuleInfo(each).importedIds) reached.add(imported);
  if (reached.has(id) || /kit.(drawing|geometry)|node_modules/.test(id)) return 'kit';
  if (/kit.templates.(cell|pad|touch)/.test(id)) return 'inputs';
  return /kit.widget|packing/.test(id) ? 'widget' : null;
}

const loader = {
  name: 'loader',
  renderChunk: (code, { name }) =>
    minify(
      `export default ${code.replace(/^define\(/, '[').replace(/\);\s*$/, ']')}`,
      name === 'kit' ? LICENCES : undefined,
    ),
  async generateBundle(_, bundle) {
    const stemOf = (file) => file.replace(/\.js$/, '');
    const stemsOf = (files) => (files.length > 0 ? files.map(stemOf) : undefined);
    const files = Object.values(bundle).map(({ fileName, imports, dynamicImports }) => [
      stemOf(fileName),
      { needs: stemsOf(imports), later: stemsOf(dynamicImports) },
    ]);
    const constants = {
      GAMES: games,
      WIDGETS: widgets,
      ROOMS: transformSync(loaderRules(rooms), { loader: 'css', minify: true }).code.trim(),
      FILES: Object.fromEntries(files),
      BUILD: createHash('sha256').update(Object.keys(bundle).join()).digest('hex').slice(0, 8),
    };
    const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
    const options = {
      entryPoints: ['src/auto/arcade.ts'],
      bundle: true,
      format: 'esm',
      define,
      write: false,
    };
    this.emitFile({
      type: 'asset',
      fileName: 'arcade.js',
      source: await minify(buildSync(options).outputFiles[0].text),
    });
  },
};

const entries = {
  ...Object.fromEntries([...games, ...widgets].map((tag) => [tag, () => `import './dist/${folderOf(tag)}/index.js';`])),
  ...Object.fromEntries(packs.map((code) => [`lang-${code}`, () => `import './dist/lang/${code}.js';`])),
  'lang-zh': async () =>
    `import { addLanguage } from './dist/lang/index.js'; addLanguage('zh', ${JSON.stringify(await builtInPack('zh'))});`,
};

/** Rollup's hash covers a part's code and that of all that it imports, so no name is shared by parts that differ. */
const PART = '[name].[hash].js';

export const auto = {
  input: Object.keys(entries),
  output: {
    dir: 'dist/auto',
    format: 'amd',
    entryFileNames: PART,
    chunkFileNames: PART,
    // Some hosts ignore letter case.
    hashCharacters: 'hex',
    manualChunks,
    minifyInternalExports: true,
    generatedCode: 'es2015',
  },
  plugins: [virtual(entries), slimming, nodeResolve({ browser: true }), loader],
};

// The loader, and the parts that it fetches.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { buildSync } from 'esbuild';
import { builtInPack, folderOf, games, packs, widgets } from './folders.mjs';
import { LICENCES, minify, virtual } from './minify.mjs';

/** On a busy page, a frame may pass between a game's definition and its first render. */
const UNSHOWN = ':is(:not(:defined),:state(loading))';

/**
 * A tag's `room.json` gives its size once defined, for each selector: its greatest `width`, and its height as `ratio`
 * times its width and `extra` pixels, up to `tallest`. A touch screen adds `touch` pixels.
 */
function roomsOf(tag) {
  const file = `src/${folderOf(tag)}/room.json`;
  const rooms = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  return Object.entries(rooms).map(([selector, { width, ratio, extra, tallest, touch = 0 }]) => {
    const height = `min(${Math.round(ratio * 100)}cqw + ${extra}px,${tallest}px)`;
    return `:where(${tag}${selector}${UNSHOWN}){--_room:${width}px;--_height:${height};--_touch:${touch}px}`;
  });
}

// `<arcade-levels>` takes its size from the game in it.
const sized = [...games, ...widgets].filter((tag) => tag !== 'arcade-levels');
const waiting = `:where(:is(${sized})${UNSHOWN}:not([hidden],[slot]))`;
const ROOMS = [
  `${waiting}{--_room:560px;--_height:100cqw;--_touch:0px;display:block;max-width:var(--_room);`,
  'container-type:inline-size;contain-intrinsic-inline-size:var(--_room)}',
  `${waiting}:before{content:'';float:left;height:min(100svh,var(--_height))}`,
  `@media(pointer:coarse){${waiting}:before{height:min(100svh,var(--_height) + var(--_touch))}}`,
  ...sized.flatMap(roomsOf),
].join('');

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
    const chunks = Object.values(bundle);
    const nameOf = (file) => file.replace('.js', '');
    const constants = {
      GAMES: games,
      WIDGETS: widgets,
      PACKS: ['zh', ...packs],
      ROOMS,
      VERSION: createHash('sha256')
        .update(chunks.map(({ code }) => code).join())
        .digest('base64url')
        .slice(0, 6),
      NEEDS: Object.fromEntries(
        chunks
          .filter(({ imports }) => imports.length)
          .map(({ fileName, imports }) => [nameOf(fileName), imports.map(nameOf)]),
      ),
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

export const auto = {
  input: Object.keys(entries),
  output: {
    dir: 'dist/auto',
    format: 'amd',
    chunkFileNames: '[name].js',
    manualChunks,
    minifyInternalExports: true,
    generatedCode: 'es2015',
  },
  plugins: [virtual(entries), slimming, nodeResolve({ browser: true }), loader],
};

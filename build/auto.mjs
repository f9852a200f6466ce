// The loader, and the parts that it fetches.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { buildSync, transformSync } from 'esbuild';
import { folderOf, games, packs, skins, widgets } from './folders.mjs';
import { LICENCES, minify, virtual } from './minify.mjs';
import { namesHiddenFromAuthors } from './private-names.mjs';
import { loaderRules } from './room-rules.mjs';
import { rooms } from './rooms.mjs';
import { unchecked } from './unchecked.mjs';

/** The session's optional features, which the loader fetches with a game whose markup calls for them. */
const FEATURES = ['saving', 'days', 'dealing'];

/** All that these modules import, and do not leave to `import()`. */
function reachedFrom(paths, getModuleInfo) {
  const reached = new Set(paths.map((path) => resolve(`dist/${path}.js`)));
  for (const each of reached) for (const imported of getModuleInfo(each).importedIds) reached.add(imported);
  return reached;
}

const boardOf = (tag) => `${tag}-board`;

/** What only some tags share. The loader lists these by name, and has little room. */
const SHARED = {
  store: /session.(store|finished-games)|core.compare/,
  widget: /kit.widget.(?!levels.|server.|live.)|core.packing/,
  grid: /kit.(grid-input|templates.cell)/,
  keys: /kit.(key-input|swipes|templates.(touch-pad|pad-styles))/,
  seats: /kit.(slices|seats.(?!zh))/,
};

/** What every first board needs is one part, and what else every game needs is another. */
function manualChunks(id, { getModuleInfo }) {
  if (reachedFrom(['kit/first-board/show', 'kit/drawing', 'kit/geometry'], getModuleInfo).has(id)) return 'base';
  const everyGame = reachedFrom(['kit/define-game', 'kit/text/clock'], getModuleInfo);
  if (everyGame.has(id)) return 'kit';
  const game = games.find(
    (tag) => id === boardOf(tag) || reachedFrom([`elements/${tag}/board`], getModuleInfo).has(id),
  );
  if (game) return boardOf(game);
  return Object.keys(SHARED).find((name) => SHARED[name].test(id)) ?? null;
}

/** Chromium then compiles the whole part as it arrives, off the main thread. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';

/**
 * Parts are minified one by one, so all are given the same short names. These begin with a capital, as no option of an
 * author's does. A part's exports stay, since Rollup may write them as strings.
 */
function shortNamesFor(chunks) {
  const exported = Object.values(chunks).flatMap(({ exports }) => exports);
  const short = (index) => String.fromCharCode(65 + Math.floor(index / 26), 97 + (index % 26));
  const names = namesHiddenFromAuthors().filter((name) => !exported.includes(name));
  return Object.fromEntries(names.map((name, index) => [name, short(index)]));
}

let shortNames;

const loader = {
  name: 'loader',
  renderStart: () => void (shortNames = undefined),
  async renderChunk(code, { name }, _, { chunks }) {
    shortNames ??= shortNamesFor(chunks);
    const part = `export default ${code.replace(/^define\(/, '[').replace(/\);\s*$/, ']')}`;
    const preamble = name === 'kit' ? LICENCES : undefined;
    return COMPILE_AHEAD + (await minify(part, { preamble, names: Object.keys(shortNames), shortNames }));
  },
  async generateBundle(_, bundle) {
    const needsOf = (file) => bundle[file].imports.flatMap((need) => [need, ...needsOf(need)]);
    // The loader has little room, so no file lists what one of its other needs brings along.
    const ownNeedsOf = (file) => {
      const { imports } = bundle[file];
      return imports.filter((need) => !imports.flatMap(needsOf).includes(need));
    };
    const entries = Object.keys(bundle).filter((file) => bundle[file].isEntry);
    const files = [...entries, ...entries.flatMap(needsOf)].map((file) => {
      const [name, hash] = file.split('.');
      return [name, [hash, ...ownNeedsOf(file).map((need) => need.split('.')[0])].join(' ')];
    });
    const constants = {
      GAME_TAGS: games.join(),
      WIDGET_TAGS: widgets.join(),
      ROOMS: transformSync(loaderRules(rooms), { loader: 'css', minify: true }).code.replace(
        /(?<=[:,]) | (?=})|\n/g,
        '',
      ),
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
    // In the loader, `unsafe` only turns templates and `String()` into sums of strings.
    const compress = { unsafe: true, hoist_funs: true };
    const code = await minify(buildSync(options).outputFiles[0].text, { compress });
    // As a plain script it would otherwise leave its names to the page.
    this.emitFile({ type: 'asset', fileName: 'arcade.js', source: `(()=>{${code}})()` });
  },
};

/** Each build has its own copy of Lit, but a strict page lets Lit's Trusted Types policy be created only once. */
const onePolicy = {
  name: 'one-policy',
  transform(code, id) {
    if (!id.endsWith('lit-html.js')) return null;
    const shared = code.replace(
      /\w+\.createPolicy\(/,
      "globalThis[Symbol.for('arcade-elements loaders')].litPolicy??=$&",
    );
    return shared === code ? this.error('Lit no longer creates its policy here') : shared;
  },
};

/** The loader's kit fetches its optional parts, and gets Chinese as it gets any other language. */
const partsOnDemand = {
  name: 'parts-on-demand',
  resolveId: (id) => (id.endsWith('/all-built-in.js') ? resolve('dist/kit/parts/all-on-demand.js') : null),
  transform: (code, id) => (/dist.kit./.test(id) ? code.replace(/^import '.*\/zh\.js';$/m, '') : null),
};

/** The widgets that bring their own translations. */
const APART = widgets.filter((tag) => existsSync(`src/widgets/${tag}/lang`));

/** What a page with no room must not fetch. */
const ROOM_ONLY = /dist.(kit.widget.live|session.live|logic.core.rooms)\b/;

/**
 * A page with no such widget pays nothing for it. Each has its own copy of what it shares with the levels and the
 * scores, which would otherwise be two more files for them and for the loader to list, and the packs leave it out.
 */
const widgetsApart = {
  name: 'widgets-apart',
  resolveId(source, importer = '') {
    const tag = APART.find((each) => new RegExp(`widgets.${each}[\\\\/]|\\?${each}$`).test(importer));
    if (!source.startsWith('.') || !tag) return null;
    const path = resolve(dirname(importer), source);
    return /kit.widget.(levels|server|live)\b/.test(path) ? `${path}?${tag}` : null;
  },
  load(id) {
    const [path, tag] = id.split('?');
    return APART.includes(tag) ? readFileSync(path, 'utf8') : null;
  },
  transform: (code, id) => (/dist.lang./.test(id) ? code.replace(/^import '.*\/widgets\/.*';$/gm, '') : null),
  generateBundle(_, bundle) {
    for (const { name, moduleIds = [] } of Object.values(bundle)) {
      const stray = name !== 'arcade-room' && moduleIds.find((id) => ROOM_ONLY.test(id));
      if (stray) this.error(`${stray} is for rooms alone, but the part "${name}" holds it`);
    }
  },
};

/** Each game's first board, with the room that is kept under it. */
const boards = Object.fromEntries(
  games.map((tag) => {
    const under = Object.entries(rooms[tag]).map(([attributes, { below, touch }]) => [attributes, { below, touch }]);
    const entry = `import { board } from './dist/elements/${tag}/board.js';
      import { showFirstBoard } from './dist/kit/first-board/show.js';
      export const show = (element, isForPrint) => showFirstBoard(element, board, ${JSON.stringify(Object.fromEntries(under))}, isForPrint);`;
    return [boardOf(tag), () => entry];
  }),
);

const input = Object.fromEntries([
  ...Object.keys(boards).map((name) => [name, name]),
  ...[...games, ...widgets].map((tag) => [tag, `dist/${folderOf(tag)}/on-demand.js`]),
  ['author', 'dist/kit/parts/author.js'],
  ...FEATURES.map((name) => [name, `dist/kit/parts/${name}.js`]),
  ...packs.map((code) => [`lang-${code}`, `dist/lang/${code}.js`]),
  ...skins.map((name) => [`skin-${name}`, `dist/kit/skins/looks/${name}.js`]),
]);

/** Rollup's hash covers a part's code and that of all that it imports, so no name is shared by parts that differ. */
const PART = '[name].[hash:6].js';

export const auto = {
  input,
  preserveEntrySignatures: 'allow-extension',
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
    // A part is a module, and so is strict already.
    strict: false,
  },
  plugins: [virtual(boards), unchecked, partsOnDemand, widgetsApart, onePolicy, nodeResolve({ browser: true }), loader],
};

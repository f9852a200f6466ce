// The files that are made from the built modules and the manifest.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { englishPack, folderOf, games, packs, skins, widgets } from './folders.mjs';
import { LICENCES } from './minify.mjs';

const names = (list) => list.map(({ name }) => name);
const tags = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.map(({ declarations: [element] }) => [
  element.tagName,
  {
    isGame: games.includes(element.tagName),
    attributes: names(element.attributes),
    styles: names(element.cssProperties),
    events: names(element.events),
  },
]);

const common = { bundle: true, minify: true, target: 'es2022' };
buildSync({
  ...common,
  entryPoints: ['src/embed/embed.ts', 'src/embed/embed.css'],
  outdir: 'dist/embed',
  define: { TAGS: JSON.stringify(Object.fromEntries(tags)), PACKS: JSON.stringify(packs) },
});
copyFileSync('src/embed/embed.html', 'dist/embed.html');

buildSync({ ...common, entryPoints: packs.map((code) => `dist/lang/${code}.js`), outdir: 'dist/standalone/lang' });
buildSync({
  ...common,
  entryPoints: skins.map((name) => `dist/kit/skins/looks/${name}.js`),
  outdir: 'dist/standalone/skins',
});
writeFileSync('dist/lang/en.json', `${JSON.stringify(await englishPack(), null, 2)}\n`);

// For an import map, so that a file which imports the kit's two entries runs in a page as it is.
const kit = Object.keys({ ...(await import('../dist/kit/index.js')), ...(await import('../dist/kit/rules/index.js')) });
writeFileSync('dist/standalone/kit.module.js', `import './kit.js';\nexport const { ${kit.join(', ')} } = ArcadeKit;\n`);

// The same from the loader's parts, which the page's other games share.
buildSync({
  ...common,
  stdin: {
    contents: `import './arcade.js'; import { kit } from './src/auto/for-authors.ts'; export const { ${kit.join(', ')} } = kit;`,
    resolveDir: '.',
  },
  external: ['./arcade.js'],
  format: 'esm',
  define: { WIDGETS: JSON.stringify(widgets) },
  outfile: 'dist/auto/kit.js',
});

// An edge server resolves packages as a browser does, and so would get the Lit that needs a DOM. These hold the other.
buildSync({
  ...common,
  entryPoints: [
    ...['.', 'kit', ...[...games, ...widgets].map(folderOf)].map((folder) => `dist/${folder}/index.js`),
    ...packs.map((code) => `dist/lang/${code}.js`),
  ],
  logOverride: { 'ignored-bare-import': 'silent' },
  outdir: 'dist/worker',
  format: 'esm',
  splitting: true,
  platform: 'neutral',
  conditions: ['node'],
  external: ['./dist/logic/*'],
  banner: { js: LICENCES },
});

// The command holds its HTML parser, so that the package needs nothing but Lit.
buildSync({
  entryPoints: ['src/bin/arcade-elements.ts'],
  outdir: 'dist/bin',
  bundle: true,
  format: 'esm',
  platform: 'node',
  banner: {
    js: '#!/usr/bin/env node\n/*! parse5: Copyright Ivan Nikulin, MIT. entities: Copyright Felix Böhm, BSD-2-Clause. */',
  },
});

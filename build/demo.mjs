// What the demo's pages need beyond the package's own scripts.
import { copyFileSync, existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';
import { classOf, games } from './folders.mjs';

const OUT = 'demo/playground/dist';

const withSettings = games.filter((tag) => existsSync(`dist/elements/${tag}/settings.js`));

const modules = {
  zip: `export { strToU8, zipSync } from 'fflate';`,
  options: `
    export { camelCase, kebabCase, parseOption } from './dist/logic/core/options.js';
    export { readRuleOptions } from './dist/logic/core/runner.js';
    export { games as allRules } from './dist/logic/games.js';
    export { commonSettings } from './dist/session/common-settings.js';
    ${withSettings.map((tag) => `import { settings as ${classOf(tag)} } from './dist/elements/${tag}/settings.js';`).join('')}
    export const ownSettings = { ${withSettings.map((tag) => `'${tag}': ${classOf(tag)}`)} };`,
  skins: `export { skins } from './dist/kit/skins/registry.js';`,
  'room-rules': `export * from './build/room-rules.mjs';`,
  // From the source, since only the command uses it and so it is no built module.
  balance: `export { balanceOf } from './src/logic/stone-match/balance.ts';`,
};

for (const [name, contents] of Object.entries(modules))
  buildSync({
    stdin: { contents, resolveDir: '.' },
    outfile: `${OUT}/${name}.js`,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
  });

// A visitor of the site has no clone to copy the folder from.
const forPages = readdirSync('dist', { recursive: true })
  .map((path) => `dist/${path.replaceAll('\\', '/')}`)
  .filter((path) => /^dist\/(auto|embed|standalone)\b/.test(path) && !path.endsWith('.ts') && statSync(path).isFile());
writeFileSync(`${OUT}/dist.zip`, zipSync(Object.fromEntries(forPages.map((path) => [path, readFileSync(path)]))));
copyFileSync('wordpress/dist/arcade-elements.zip', `${OUT}/arcade-elements.zip`);

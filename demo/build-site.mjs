// Gathers the demo and the manual into site/, or the folder given, as static files for any web server.
// For a site that is not at the root of its host, give its path: --base /games/
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildManual } from './manual.mjs';
import { copyDemo } from './static-demo.mjs';

const { values, positionals } = parseArgs({ options: { base: { type: 'string' } }, allowPositionals: true });
const [site = 'site'] = positionals;

copyDemo(site);
await buildManual(resolve(site, 'manual'), values.base);
writeFileSync(
  `${site}/index.html`,
  '<!doctype html><title>arcade-elements</title><meta http-equiv="refresh" content="0; url=demo/index.html">\n',
);
console.log(`The site is in ${site}/`);

// Gathers the demo into site/, as static files for any web server.
import { cpSync, rmSync, writeFileSync } from 'node:fs';

const site = process.argv[2] ?? 'site';
const needsNode = /(\.mjs|leaderboard|rooms|react|vue|svelte)$/;

rmSync(`${site}/demo`, { recursive: true, force: true });
cpSync('demo', `${site}/demo`, { recursive: true, filter: (path) => !needsNode.test(path) });
for (const part of ['standalone', 'auto', 'embed', 'embed.html'])
  cpSync(`dist/${part}`, `${site}/dist/${part}`, { recursive: true });
writeFileSync(
  `${site}/index.html`,
  '<!doctype html><title>arcade-elements</title><meta http-equiv="refresh" content="0; url=demo/index.html">\n',
);
console.log(`The site is in ${site}/`);

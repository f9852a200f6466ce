// The pages link to files of the repository. This leads each link to where its file is on the site.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isStatic } from '../../../demo/static-demo.mjs';
import { ROOT, fileOf, routeOf } from './pages.js';

const sources = new Set();

/** Where a path of the repository is, as seen from the manual's folder. A folder of source code is nowhere. */
function placeOf(path) {
  if (path.endsWith('.md')) return routeOf(path);
  const isFolder = statSync(join(ROOT, path)).isDirectory();
  const page = isFolder ? posix.join(path, 'index.html') : path;
  if (/^demo\/.*\.html$/.test(page) && isStatic(page) && existsSync(join(ROOT, page))) return `../${page}`;
  if (isFolder) return undefined;
  sources.add(path);
  return `source/${path}.txt`;
}

export function siteLinks(markdown) {
  markdown.core.ruler.push('site-links', ({ tokens, env }) => {
    if (!env.path) return;
    const file = fileOf(env);
    for (const { children } of tokens)
      for (const [at, link] of (children ?? []).entries()) {
        const [, path, rest] = (link.type === 'link_open' && link.attrGet('href').match(/^([^:?#]+)([?#].*)?$/)) || [];
        if (!path) continue;
        const target = posix.join(posix.dirname(file), path);
        const place = placeOf(target);
        if (place) {
          const here = posix.dirname(`/site/manual/${routeOf(file)}`);
          link.attrSet('href', posix.relative(here, `/site/manual/${place}`) + (rest ?? ''));
          if (!place.endsWith('.md')) link.attrSet('target', '_self');
        } else {
          const end = children.slice(at).find(({ type }) => type === 'link_close');
          const isNamed = children[at + 1].content.includes(target.replace(/\/$/, ''));
          link.type = end.type = 'html_inline';
          end.content = isNamed ? '' : ` (<code>${target}</code>)`;
        }
      }
  });
}

/** The byte order mark tells a browser the encoding, which a plain web server may not. */
export function writeSources(folder) {
  for (const path of sources) {
    const copy = join(folder, 'source', `${path}.txt`);
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, `\ufeff${readFileSync(join(ROOT, path), 'utf8')}`);
  }
}

// Where the manual's pages come from, where they go, and their order.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** The path in the repository of the page that is being rendered. */
export const fileOf = ({ realPath, path }) => relative(ROOT, realPath ?? path).replaceAll('\\', '/');

/** A page's path on the site, from its path in the repository. */
export const routeOf = (file) => (file === 'README.md' ? 'index.md' : file.replace(/^docs\//, '').toLowerCase());

const labelOf = (text) =>
  text
    .replace(/^./, (letter) => letter.toUpperCase())
    .replaceAll('`', '')
    .replaceAll('<', '&lt;');

/** A group for each row of the table under the README's "Manual". */
export function sidebar() {
  const sections = readFileSync(join(ROOT, 'README.md'), 'utf8').split(/^## /m);
  const table = sections.find((section) => /^Manual\s/.test(section));
  const groups = [...table.matchAll(/^\|(.*?)\|(.*\]\(.*)/gm)].map(([, group, links]) => ({
    text: labelOf(group.trim()),
    items: [...links.matchAll(/\[(.*?)\]\(([^)#]*)(.*?)\)/g)]
      .filter(([, , file]) => file.endsWith('.md'))
      .map(([, text, file, anchor]) => ({ text: labelOf(text), link: `/${routeOf(file)}${anchor}` })),
  }));
  return [{ text: 'Overview', link: '/' }, ...groups];
}

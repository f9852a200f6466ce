import { parse } from 'parse5';
import { blocksIn } from '../support/manual.mjs';
import { pressButton, swapToTheEnd } from '../support/pages.mjs';

/** The shortcodes in the manual, in their order. */
export const EXAMPLES = blocksIn('docs/reference/wordpress.md', 'text').map((code) => code.trimEnd());

export const inBlock = (name, html) => `<!-- wp:${name} -->\n${html}\n<!-- /wp:${name} -->`;

export const gameBlock = (attributes) =>
  `<!-- wp:arcade-elements/game ${JSON.stringify(attributes).replace(/[<>&]|--|\\"/g, (marks) =>
    [...marks.replace('\\', '')].map((mark) => `\\u00${mark.charCodeAt(0).toString(16)}`).join(''),
  )} /-->`;

/** The address of a page that shows in full, newest first, the posts that have this tag. */
export async function listOf(site, tag) {
  const posts = inBlock('post-template', '<!-- wp:post-content /-->');
  await site.call('set_template', 'tag', `<!-- wp:query {"query":{"inherit":true}} -->${posts}<!-- /wp:query -->`);
  return `${site.url}/?tag=${tag}&orderby=ID`;
}

const nodesIn = (node) => [node, ...(node.childNodes ?? []).flatMap(nodesIn)];

/** A page as the server sends it: its HTML, its text, and the attributes of each element with some tag. */
export async function fetchPage(url, cookies = {}) {
  const cookie = Object.entries(cookies).map(([name, value]) => `${name}=${value}`);
  const response = await fetch(url, { headers: { cookie: cookie.join('; ') } });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const html = await response.text();
  const nodes = nodesIn(parse(html));
  const all = (tag) =>
    nodes
      .filter(({ tagName }) => tagName === tag)
      .map(({ attrs }) => Object.fromEntries(attrs.map(({ name, value }) => [name, value])));
  return {
    html,
    all,
    text: nodes
      .filter(({ value, parentNode }) => value && !/^(script|style)$/.test(parentNode.tagName))
      .map(({ value }) => value)
      .join(''),
    loaders: all('script').filter(({ src }) => src?.includes('arcade-elements')),
  };
}

/** Whether that text can be read anywhere in the page, shadow roots included. */
export const canRead = (page, text) =>
  page.evaluate((wanted) => {
    const all = (root) =>
      [...root.childNodes].flatMap((node) => [node, ...all(node), ...(node.shadowRoot ? all(node.shadowRoot) : [])]);
    return all(document.body).some((node) => {
      const range = new Range();
      range.selectNodeContents(node);
      return node.nodeType === Node.TEXT_NODE && node.data.includes(wanted) && range.getClientRects().length > 0;
    });
  }, text);

export const levelIs = (page, number) =>
  page.waitForFunction((wanted) => document.querySelector('arcade-levels')?.level === wanted, {}, number);

/** Plays levels of stones that a few swaps win. */
export async function winLevels(page, count) {
  for (let number = 1; number <= count; number++) {
    if (number > 1) await pressButton(page, 'Next level');
    await levelIs(page, number);
    await page.waitForSelector('stone-match:state(ready) >>> [role=gridcell]', { visible: true });
    await swapToTheEnd(page);
  }
}

/** Skipping the animations saves seconds a game. */
export const reduceMotion = (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);

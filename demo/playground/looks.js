// The gallery's swatches. A look is a set of attributes: a skin, or a brand's own colours and pictures.
import { find } from './dom.js';

/** Whole addresses, so that the copied code shows the pictures from any page. */
const art = (...names) => names.map((name) => new URL(`../promotion/${name}.svg`, import.meta.url)).join(' ');

const SODA = '#0d5148';

const BRAND = {
  theme: 'light',
  'logo-src': art('logo'),
  'backdrop-src': art('bubbles'),
  '--arcade-surface': '#fff6e3',
  '--arcade-text': '#0b3b35',
  '--arcade-accent': '#b81d53',
};

const BRAND_BY_GAME = {
  'tetris-well': { '--arcade-well': SODA, '--arcade-case': '#08332d' },
  'stone-match': {
    'stone-srcs': art('cherry', 'grape', 'mint', 'lemon', 'orange', 'ice'),
    'token-src': art('can'),
    '--arcade-tray': SODA,
  },
  'wuzifei-board': {
    '--arcade-wood': SODA,
    '--arcade-wood-line': '#fff6e3',
    '--arcade-black-piece': '#b81d53',
    '--arcade-marker': '#ffdd33',
    '--arcade-capture': '#ffc4d6',
  },
  'dice-craps': { '--arcade-felt': SODA, '--arcade-rail': '#b81d53' },
  'bounce-box': { skin: 'plain', 'ball-src': art('orange'), '--arcade-field': SODA, '--arcade-wall': '#b81d53' },
};

const chosen = () => find('.swatches :checked').value;

function lookNamed(name, tag) {
  if (name === 'brand') return { ...BRAND, ...BRAND_BY_GAME[tag] };
  return name === 'plain' ? {} : { skin: name };
}

/** The chosen look's attributes and custom properties for a game, as the playground's address takes them. */
export const lookOf = (tag) => lookNamed(chosen(), tag);

/** A look as attributes alone. */
function attributesOf(look) {
  const entries = Object.entries(look);
  const isStyle = ([name]) => name.startsWith('--');
  const styles = entries.filter(isStyle).map((entry) => entry.join(': '));
  return [...entries.filter((entry) => !isStyle(entry)), ...(styles.length ? [['style', styles.join('; ')]] : [])];
}

/** The stand takes the colours, so that they reach widgets too. */
function dress(stand, before) {
  const game = stand.querySelector(':not(arcade-levels, arcade-scores)');
  const tag = game?.localName;
  const holderOf = (name) => (name === 'style' ? stand : game);
  for (const [name] of attributesOf(lookNamed(before, tag))) holderOf(name)?.removeAttribute(name);
  for (const [name, value] of attributesOf(lookOf(tag))) holderOf(name)?.setAttribute(name, value);
}

function relink(link, before) {
  const query = new URLSearchParams(link.search);
  const tag = query.get('game');
  for (const name of Object.keys(lookNamed(before, tag))) query.delete(name);
  link.search = new URLSearchParams([...query, ...Object.entries(lookOf(tag))]);
}

/** Adds the chosen look to the tag that ends a snippet. */
export const inLook = (snippet) =>
  snippet.replace(/><\/([a-z-]+)>$/, (end, tag) => {
    const attributes = attributesOf(lookOf(tag)).map(([name, value]) => ` ${name}="${value}"`);
    return attributes.join('') + end;
  });

/** Keeps the page's games, and its links to the playground, in the chosen look. */
export function followSwatches(onChange) {
  let worn = 'plain';
  function wear() {
    for (const stand of document.querySelectorAll('.stand')) dress(stand, worn);
    for (const link of document.querySelectorAll('main [href*="play.html?"]')) relink(link, worn);
    worn = chosen();
    onChange();
  }
  find('.swatches').addEventListener('change', wear);
  // On the way back to the page, the browser checks the last swatch again, and fires no `change`.
  addEventListener('pageshow', wear);
  wear();
}

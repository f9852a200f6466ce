import { attributeField, group, make, styleField } from './fields.js';
import { markupFor } from './markup.js';

const LOG_LENGTH = 60;
const { common, games } = window.arcadeReference;
const find = (selector) => document.querySelector(selector);

const query = new URLSearchParams(location.search);
const game = games.find(({ tag }) => tag === query.get('game')) ?? games[0];
const language = { name: 'lang', choices: ['en', 'zh'], description: "The language of the text. Without it, the page's." };
const attributes = [...game.ruleOptions, ...game.settings, ...common.attributes, language];
const styles = [...common.cssProperties, ...game.cssProperties];
const known = [...attributes, ...styles].map(({ name }) => name);
const settings = new Map([...query].filter(([name]) => known.includes(name)));

const element = document.createElement(game.tag);
const form = find('#controls');

function apply(name) {
  const value = settings.get(name);
  if (name.startsWith('--')) element.style.setProperty(name, value ?? '');
  else if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** The colour that a custom property has now, as a colour picker wants it. */
function currentColor({ name, default: fallback = `var(${name.replace('arcade-', '_')})` }) {
  const probe = make('i');
  probe.style.color = `var(${name}, ${fallback})`;
  element.shadowRoot.querySelector('[part=frame]').append(probe);
  // A computed colour may be in any colour space, and a pixel is always sRGB.
  const pixel = new OffscreenCanvas(1, 1).getContext('2d');
  pixel.fillStyle = getComputedStyle(probe).color;
  pixel.fillRect(0, 0, 1, 1);
  probe.remove();
  const channels = [...pixel.getImageData(0, 0, 1, 1).data].slice(0, 3);
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Brings the form, the snippet and the address into line with the settings. */
async function reflect() {
  find('#markup').textContent = markupFor(game.tag, [...settings]);
  history.replaceState(null, '', `?${new URLSearchParams([['game', game.tag], ...settings])}`);
  await element.updateComplete;
  for (const { name, property } of attributes) {
    const input = form.elements[name];
    if (input.type === 'checkbox') input.checked = element[property];
    else input.value = settings.get(name) ?? '';
    if (input.type === 'text') input.placeholder = [element[property] ?? ''].flat().join(' ');
  }
  for (const style of styles) {
    const input = form.elements[style.name];
    input.value = input.type === 'color' ? currentColor(style) : (settings.get(style.name) ?? '');
  }
}

function valueOf({ type, name, checked, value }) {
  if (type !== 'checkbox') return value === '' ? undefined : value;
  if (checked === attributes.find((attribute) => attribute.name === name).defaults.classic) return undefined;
  return checked ? '' : 'false';
}

function log({ type, detail }) {
  const text = JSON.stringify(detail, (key, value) => (key === 'record' && value ? `${value.actions.length} actions` : value));
  const list = find('#log');
  list.prepend(make('li', {}, make('b', {}, type), ` ${text}`));
  list.children[LOG_LENGTH]?.remove();
}

document.title = `<${game.tag}> playground`;
find('h1').textContent = `<${game.tag}>`;
find('.lead').textContent = game.description.replaceAll('`', '');
find('nav').append(...games.map(({ tag }) => make('a', { href: `?game=${tag}`, ariaCurrent: tag === game.tag ? 'page' : null }, tag)));
form.append(
  group('Rules', game.ruleOptions.map(attributeField)),
  group('Looks and handling', game.settings.map(attributeField)),
  group('Every game', [...common.attributes, language].map(attributeField)),
  group('Theme', styles.map(styleField), false),
  make('a', { href: `?game=${game.tag}` }, 'Back to the defaults'),
);

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('change', ({ target }) => {
  const value = valueOf(target);
  if (value === undefined) settings.delete(target.name);
  else settings.set(target.name, value);
  target.ariaInvalid = null;
  apply(target.name);
  reflect();
});
element.addEventListener('game-error', ({ detail }) => {
  for (const name of settings.keys()) if (detail.message.startsWith(`${name} `) || detail.message.includes(`${name}=`)) form.elements[name].ariaInvalid = 'true';
});
find('#copy').addEventListener('click', async () => {
  await navigator.clipboard.writeText(find('#markup').textContent);
  find('#copied').textContent = 'Copied';
});
for (const { name } of [...common.events, ...game.events]) element.addEventListener(name, log);

for (const name of settings.keys()) apply(name);
find('#game').append(element);
reflect();

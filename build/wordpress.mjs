// The WordPress plugin as a zip: its source, the loader's files, and a catalog of what the manifest declares.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { commonSettings } from '../dist/session/common-settings.js';
import { games, packs } from './folders.mjs';
import { HIDING_IN_DIVS, hidingRule, pageRules } from './room-rules.mjs';
import { rooms } from './rooms.mjs';

/** Where a game has these, the block shows them in its first panel. */
const FIRST = ['skin', 'rules', 'level', 'lines', 'moves', 'goals', 'time-limit', 'daily', 'tries'];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const elements = Object.fromEntries(
  readJson('custom-elements.json').modules.map(({ declarations: [element] }) => [element.tagName, element]),
);

function kindOf(name, types) {
  if (types.includes('boolean')) return types.length > 1 ? 'flag-or-text' : 'flag';
  if (types.every((type) => type.startsWith('"'))) return 'choice';
  return /-srcs?$/.test(name) ? 'addresses' : 'text';
}

function optionOf({ name, fieldName, type, default: usual, description }, schema) {
  const types = type.text.split(' | ').filter((each) => each !== 'null');
  const kind = kindOf(name, types);
  const [meaning, allowed] = description.split(/ (?=It must be )/);
  // The manifest has the default of the classic rules, which would mislead where other options change it.
  const isFixed = typeof schema[fieldName]?.default !== 'function';
  return {
    name,
    kind,
    choices: kind === 'choice' ? types.map((each) => JSON.parse(each)) : undefined,
    default: isFixed ? [JSON.parse(usual) ?? []].flat().join(' ') : '',
    meaning,
    allowed,
    group: fieldName in schema ? 'rules' : fieldName in commonSettings ? 'common' : 'looks',
    isFirst: FIRST.includes(name),
  };
}

const styleOf = ({ name, description }) => ({ name, meaning: description, isColor: !/-(radius|font)$/.test(name) });

async function gameOf(tag) {
  const { schema } = await import(`../dist/logic/${tag}/options.js`);
  const { messages } = await import(`../dist/elements/${tag}/messages.js`);
  const { description, attributes, cssProperties } = elements[tag];
  const options = attributes.map((attribute) => optionOf(attribute, schema));
  const { width } = rooms[tag][''];
  return { title: messages.en.title, description, width, options, styles: cssProperties.map(styleOf) };
}

/** One line, for `wpautop`, and a space after each bracket, so that `[slot]` is no other plugin's shortcode. */
const inContent = (...rules) => rules.flat().join(' ').replace(/\s+/g, ' ').replaceAll('[', '[ ');

function cssOf(tag) {
  const each = Object.entries(rooms[tag]);
  const divOf = (attributes) => `[data-arcade=${tag}]${attributes.replaceAll('[', '[data-')}`;
  return {
    tag: inContent(hidingRule([tag]), ...each.map(([attributes, room]) => pageRules(tag + attributes, room))),
    div: inContent(...each.map(([attributes, room]) => pageRules(divOf(attributes), room, ''))),
  };
}

const catalog = {
  games: Object.fromEntries(await Promise.all(games.map(async (tag) => [tag, await gameOf(tag)]))),
  levelStyles: elements['arcade-levels'].cssProperties.map(styleOf),
  languages: ['en', ...packs],
  css: Object.fromEntries(Object.keys(elements).map((tag) => [tag, cssOf(tag)])),
  hidingInDivs: inContent(HIDING_IN_DIVS),
};

const gone = FIRST.filter((name) => !games.some((tag) => elements[tag].attributes.some((each) => each.name === name)));
if (gone.length) throw new Error(`No game has the option ${gone.join(' or ')}`);

const filesIn = (folder, pattern, prefix = '') =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => pattern.test(path))
    .sort()
    .map((path) => [prefix + path, readFileSync(`${folder}/${path}`)]);

const { version } = readJson('package.json');
const files = Object.fromEntries([
  ...filesIn('wordpress', /^(?!dist\/).*\.(php|js|json|css)$/),
  ...filesIn('dist/auto', /\.js$/, 'auto/'),
  ['LICENSE', readFileSync('LICENSE')],
]);
files['arcade-elements.php'] = strToU8(String(files['arcade-elements.php']).replace('{version}', version));

const hash = Object.values(files).reduce((sum, bytes) => sum.update(bytes), createHash('sha256'));
files['catalog.json'] = strToU8(JSON.stringify({ build: `${version}-${hash.digest('hex').slice(0, 8)}`, ...catalog }));

mkdirSync('wordpress/dist', { recursive: true });
writeFileSync('wordpress/dist/arcade-elements.zip', zipSync({ 'arcade-elements': files }));

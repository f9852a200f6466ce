// Rewrites the reference tables in docs/ from the source. With --check it only says which pages are stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { pageRules } from '../../build/room-rules.mjs';
import { rooms } from '../../build/rooms.mjs';
import { common, games, widgets } from './reference.mjs';

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

function table(title, headings, rows) {
  return rows.length === 0
    ? []
    : [`### ${title}\n\n${[row(headings), `|${'---|'.repeat(headings.length)}`, ...rows.map(row)].join('\n')}`];
}

function valueText(value) {
  if (value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0)) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return code([value].flat().join(' '));
}

function defaultText(defaults) {
  const [[, first], ...others] = Object.entries(defaults).map(([rules, value]) => [rules, valueText(value)]);
  return [first, ...others.filter(([, text]) => text !== first).map(([rules, text]) => `${rules} ${text}`)].join('; ');
}

const attributes = (title, list) =>
  table(
    title,
    ['Attribute', 'Default', 'Allowed', 'Meaning'],
    list.map((each) => [code(each.name), defaultText(each.defaults), each.allowed, each.description]),
  );
const events = (list) =>
  table(
    'Events',
    ['Event', 'Detail', 'When'],
    list.map((each) => [code(each.name), each.fields.map(code).join(', '), each.description]),
  );
const named = (title, list) =>
  table(
    title,
    ['Name', 'Meaning'],
    list.map((each) => [code(each.name), each.description]),
  );
const signature = ({ name, parameters }) =>
  parameters ? `${name}(${parameters.map((parameter) => parameter.name).join(', ')})` : name;
const members = (list) =>
  named(
    'Properties and methods',
    list.map((member) => ({ ...member, name: signature(member) })),
  );
const hooks = (element) => [
  ...named('Custom properties', element.cssProperties),
  ...named('Parts', element.parts),
  ...named('States', element.states),
  ...named('Slots', element.slots),
];

const roomRules = Object.entries(rooms).flatMap(([tag, byAttributes]) =>
  Object.entries(byAttributes).map(([attributes, room]) => pageRules(tag + attributes, room).join('\n')),
);

const pages = {
  loading: [['```css excerpt', roomRules.join('\n\n'), '```'].join('\n')],
  embedding: [...attributes('Attributes', common.attributes), ...members(common.members), ...events(common.events)],
  theming: hooks(common),
};
for (const widget of widgets) {
  const isAttribute = ({ name }) => widget.attributes.some((attribute) => attribute.name === name);
  pages[widget.tag] = [
    ...named('Attributes', widget.attributes),
    ...members(widget.members.filter((member) => !isAttribute(member))),
    ...events(widget.events),
    ...hooks(widget),
  ];
}
for (const game of games) {
  pages[game.tag] = [
    ...attributes('Rule options', game.ruleOptions),
    ...attributes('Looks and player options', game.settings),
    ...events(game.events),
    ...named('Parts', game.parts),
    ...table(
      'Colours',
      ['Property', 'Default', 'Meaning'],
      game.cssProperties.map((each) => [code(each.name), code(each.default), each.description]),
    ),
  ];
}

const REGION = /(?<=<!-- reference:start -->\n).*?(?=<!-- reference:end -->)/s;

for (const [page, tables] of Object.entries(pages)) {
  const file = `docs/${page}.md`;
  const text = readFileSync(file, 'utf8');
  if (!REGION.test(text)) throw new Error(`${file} has no reference markers`);
  const fresh = text.replace(REGION, () => `\n${tables.join('\n\n')}\n\n`);
  if (fresh === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${file} is stale: run npm run docs`);
    process.exitCode = 1;
  } else {
    writeFileSync(file, fresh);
  }
}

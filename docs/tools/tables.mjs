// Rewrites the reference tables in docs/ from the source. With --check it only says which pages are stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { pageRules } from '../../build/room-rules.mjs';
import { rooms } from '../../build/rooms.mjs';
import { common, games, widgets } from './reference.mjs';

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const section = (title, lines, head = []) =>
  lines.length === 0 ? [] : [`## ${title}\n\n${[...head, ...lines].join('\n')}`];

function valueText(value) {
  if (value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0)) return '';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return code([value].flat().join(' '));
}

function defaultText(defaults) {
  const [[, first], ...others] = Object.entries(defaults).map(([rules, value]) => [rules, valueText(value)]);
  const differing = others.filter(([, text]) => text !== first).map(([rules, text]) => `${rules} ${text}`);
  return [first, ...differing].filter(Boolean).join('; ');
}

function valuesText({ type, allowed, choices, range, name }) {
  if (choices) return choices.map(code).join(', ');
  if (range)
    return range.map((limit) => limit.toLocaleString('en')).join(' to ') + (/seconds/.test(allowed) ? ' s' : '');
  if (type === 'boolean') return 'a flag';
  return name.endsWith('-src') ? 'a URL' : allowed;
}

const attributes = (title, list) =>
  section(
    title,
    list.map((each) => row([code(each.name), defaultText(each.defaults), valuesText(each), each.description])),
    [row(['Attribute', 'Default', 'Values', 'Meaning']), '|---|---|---|---|'],
  );
const named = (title, list, label = ({ name }) => code(name)) =>
  section(
    title,
    list.map((each) => `- ${label(each)}: ${each.description}`),
  );
const events = (list) =>
  named('Events', list, ({ name, fields }) => {
    const own = fields.filter((field) => field !== 'game');
    return `${code(name)} (${code(`{ ${own.join(', ')} }`)})`;
  });
const members = (list) =>
  named('Properties and methods', list, ({ name, parameters }) =>
    code(parameters ? `${name}(${parameters.map((parameter) => parameter.name).join(', ')})` : name),
  );
const hooks = (element) => [
  ...named('CSS custom properties', element.cssProperties),
  ...named('CSS parts', element.parts),
  ...named('CSS states', element.states),
  ...named('Slots', element.slots),
];

/** A widget's lists, with only the entries for which `isWanted(entry, kind)` holds. */
function widgetSections(widget, isWanted) {
  const kinds = ['attributes', 'members', 'events', 'cssProperties', 'parts', 'states', 'slots'];
  const lists = Object.fromEntries(kinds.map((kind) => [kind, widget[kind].filter((each) => isWanted(each, kind))]));
  const isAttribute = ({ name }) => widget.attributes.some((attribute) => attribute.name === name);
  return [
    ...named('Attributes', lists.attributes),
    ...members(lists.members.filter((member) => !isAttribute(member))),
    ...events(lists.events),
    ...hooks(lists),
  ];
}
const allWidgetsHave = ({ name }, kind) => widgets.every((widget) => widget[kind].some((each) => each.name === name));

const roomRules = Object.entries(rooms).flatMap(([tag, byAttributes]) =>
  Object.entries(byAttributes).map(([attributes, room]) => pageRules(tag + attributes, room).join('\n')),
);

const pages = {
  'reference/loading': [['```css excerpt', roomRules.join('\n\n'), '```'].join('\n')],
  'reference/elements': [
    ...attributes('Attributes', common.attributes),
    ...members(common.members),
    ...events(common.events),
  ],
  'reference/theming': hooks(common),
  'widgets/all-widgets': widgetSections(widgets[0], allWidgetsHave),
};
for (const widget of widgets)
  pages[`widgets/${widget.tag}`] = widgetSections(widget, (each, kind) => !allWidgetsHave(each, kind));
for (const game of games) {
  pages[`games/${game.tag}`] = [
    ...attributes('Rule options', game.ruleOptions),
    ...attributes('Looks and player options', game.settings),
    ...events(game.events),
    ...named('CSS custom properties', game.cssProperties, (each) => `${code(each.name)} (${code(each.default)})`),
    ...named('CSS parts', game.parts),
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

// One labelled control for each setting. An empty value leaves the setting out.
import { isColor, isStyle } from './catalog.js';
import { make } from './dom.js';

const LABELS = {
  daily: 'Daily game',
  tries: 'Tries a day',
  share: 'Share button',
  scores: 'Top ten',
  'scores-src': 'Score server',
  levels: 'Levels',
  campaign: 'Give a prize',
  'campaign-for': 'Given for',
  'campaign-zone': 'Time zone',
  'campaign-site': 'Your site',
  'campaign-src': 'Board',
  lang: 'Language',
  persist: 'Storage key',
  das: 'DAS',
  arr: 'ARR',
};
const EXAMPLES = { '--arcade-radius': '16px', '--arcade-font': 'system-ui' };

function labelOf(name) {
  const words = name
    .replace(/^(--arcade|campaign)-/, '')
    .replace(/src(?=s?$)/, 'image')
    .replace(/(?<=^piece-).$/, (letter) => letter.toUpperCase())
    .replaceAll('-', ' ');
  return LABELS[name] ?? words[0].toUpperCase() + words.slice(1);
}

const languageName = (code) => new Intl.DisplayNames(code, { type: 'language' }).of(code);

function optionsOf({ name, choices }) {
  if (name === 'lang')
    return [new Option("The page's", ''), ...choices.map((code) => new Option(languageName(code), code))];
  if (name !== 'daily') return choices && [new Option('default', ''), ...choices.map((choice) => new Option(choice))];
  const zones = new Set(['UTC', ...Intl.supportedValuesOf('timeZone')]);
  return [new Option('Off', ''), new Option("Visitor's date", 'true'), ...[...zones].map((zone) => new Option(zone))];
}

function swatchesOf({ name, choices }) {
  const swatch = (value) =>
    make('label', { className: 'swatch' }, make('input', { type: 'radio', name, value }), labelOf(value));
  return make('div', { className: 'swatches', role: 'radiogroup', ariaLabel: labelOf(name) }, ...choices.map(swatch));
}

function controlOf(setting) {
  const { name, type, example, input } = setting;
  if (name === 'skin') return swatchesOf(setting);
  const options = optionsOf(setting);
  if (options) return make('select', {}, ...options);
  if (type === 'boolean') return make('input', { type: 'checkbox', role: 'switch' });
  if (isColor(name)) return make('input', { type: 'color' });
  if (input) return make('input', { type: input });
  const placeholder = example ?? EXAMPLES[name] ?? '';
  return make('input', { autocapitalize: 'off', autocomplete: 'off', spellcheck: false, placeholder });
}

export function field(setting) {
  const { name, description } = setting;
  const control = Object.assign(controlOf(setting), { name, id: `field-${name}` });
  control.setAttribute('aria-describedby', `problem-${name} help-${name}`);
  const help = description.split('`').map((text, index) => (index % 2 ? make('code', {}, text) : text));
  const reset = { type: 'button', className: 'quiet', value: name, ariaLabel: `Reset ${labelOf(name)}`, hidden: true };
  const labelled = [
    make('label', { htmlFor: control.id }, labelOf(name)),
    make('span', { className: 'control' }, isStyle(name) ? make('button', reset, 'Reset') : '', control),
  ];
  return make(
    'div',
    { className: 'field' },
    ...(control.role === 'radiogroup' ? [control] : labelled),
    make('p', { className: 'problem', id: `problem-${name}`, ariaLive: 'polite' }),
    make('small', { id: `help-${name}` }, ...help),
  );
}

export const group = (title, children, open = false) =>
  make('details', { open }, make('summary', {}, title), ...children);

// The settings' form: it is laid out once, and then kept in line with the set-up.
import { attributesOf, campaignSettings, common, extras, isColor, isPicture, settingsOf, stylesOf } from './catalog.js';
import { colorIn } from './colors.js';
import { find, setValue } from './dom.js';
import { field, group } from './fields.js';
import { skinIn, usualSkin } from './skins.js';

const LEVELS = { name: 'levels', type: 'boolean', description: 'A run of levels, with a map, stars and locks.' };
const GO_FURTHER = ['daily', 'tries', 'share', 'scores', 'scores-src', 'lang'];
const CAMPAIGN = ['campaign', ...campaignSettings.map(({ name }) => name)];
const LOOKS = ['theme', 'sound', 'controls', 'menu', 'countdown'];

export function layOut(form, { game, settings }, levelList) {
  const named = (names) => names.map((name) => settingsOf(game).find((setting) => setting.name === name));
  const pictures = [...common.attributes, ...game.settings].map(({ name }) => name).filter(isPicture);
  const placed = ['skin', ...pictures, ...GO_FURTHER, ...CAMPAIGN, ...LOOKS];
  const unplaced = (list) => list.filter(({ name }) => !placed.includes(name));
  const section = (title, list) =>
    group(
      title,
      list.map(field),
      list.some(({ name }) => settings.has(name)),
    );
  form.append(
    group('Skin', named(['skin']).map(field), true),
    section('Your pictures', named(pictures)),
    group('Go further', [...named(GO_FURTHER).map(field), field(LEVELS), levelList], true),
    section('Campaign', named(CAMPAIGN)),
    group('Rules', game.ruleOptions.map(field), true),
    section('Looks and handling', [...named(LOOKS), ...unplaced(game.settings)]),
    section('Colours and type', stylesOf(game)),
    section('On your page', unplaced([...common.attributes, ...extras])),
  );
}

function showValue(control, value = '') {
  // An address may spell a choice in its own way, or name a time zone by an alias.
  if (control.options && ![...control.options].some((option) => option.value === value)) control.add(new Option(value));
  setValue(control, value);
}

export function showSettings(form, { game, settings, levels }, { accepted, refused, options, isOn }) {
  const skin = skinIn(settings) ?? usualSkin(options.rules);
  for (const { name, defaults } of settingsOf(game)) {
    const control = find(`#field-${name}`);
    if (name === 'skin') for (const swatch of form.elements.skin) swatch.checked = swatch.value === skin;
    else if (control.type === 'checkbox') control.checked = accepted.has(name) ? isOn(name) : !!defaults?.classic;
    else if (control.type !== 'color') showValue(control, settings.get(name));
    control.ariaInvalid = refused.has(name) ? 'true' : null;
    find(`#problem-${name}`).textContent = refused.get(name) ?? '';
    control.parentNode.querySelector('button')?.toggleAttribute('hidden', !settings.has(name));
  }
  form.elements.levels.checked = levels.length > 0;
  form.elements['scores-src'].closest('.field').hidden =
    isOn('campaign') || (!isOn('scores') && !settings.has('scores-src'));
  for (const { name } of campaignSettings) form.elements[name].closest('.field').hidden = !isOn('campaign');
  form.elements.persist.placeholder = accepted.get('persist') ?? '';
}

/** Shows what the game in the preview uses where nothing is set. */
export function showDefaults(form, game, element) {
  for (const { name, property } of attributesOf(game)) {
    const control = form.elements[name];
    const inForce = [element[property] ?? ''].flat().join(' ');
    if (control.type === 'text' && name !== 'persist') control.placeholder = inForce;
  }
  for (const style of stylesOf(game).filter(({ name }) => isColor(name)))
    setValue(form.elements[style.name], colorIn(element, style));
}

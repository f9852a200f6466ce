// Sorts a set-up into what stands and what is refused, by the games' own checks.
import { attributesOf, isStyle, languages, styleKind } from './catalog.js';
import {
  allRules,
  camelCase,
  commonSettings,
  kebabCase,
  ownSettings,
  parseOption,
  readRuleOptions,
} from './dist/options.js';
import { attributesIn } from './setup.js';
import { storageKey } from './storage-key.js';

const isWebAddress = (text) => /^https?:\/\//.test(text) && URL.canParse(text);

function checkAlone(schema, name, value) {
  const option = schema[camelCase(name)];
  const demand = (isRight, allowed) => {
    if (!isRight) throw new Error(`${name} must be ${allowed}`);
  };
  if (option) parseOption(name, option, value);
  else if (isStyle(name)) demand(CSS.supports(styleKind(name), value), `a CSS ${styleKind(name)}`);
  else if (name === 'lang') demand(languages.includes(value), `one of ${languages.join(', ')}`);
  else if (name === 'campaign-src')
    demand(
      (isWebAddress(value) || value[0] === '/') && /\/boards\/[\w-]{1,64}\/*$/.test(value),
      'an address that ends in /boards/NAME',
    );
  else if (name === 'campaign-stock') demand(/^\d{1,8}$/.test(value.trim()), 'a whole number');
  else if (name === 'origin' || name === 'campaign-site')
    demand(isWebAddress(value), 'an address such as https://example.org');
  else if (name === 'scores-src') demand(isWebAddress(value) || value[0] === '/', 'an address, from https:// or /');
}

/** Of options that conflict it refuses only the one that the error is about, so the rule set always stands. */
function sort(tag, settings) {
  const rules = allRules.find(({ name }) => name === tag);
  const schema = { ...rules.options, ...commonSettings, ...ownSettings[tag] };
  const accepted = new Map(settings);
  const refused = new Map();
  const refuse = (name, { message }) => {
    accepted.delete(name);
    refused.set(name, message);
  };
  for (const [name, value] of settings) {
    try {
      checkAlone(schema, name, value);
    } catch (error) {
      refuse(name, error);
    }
  }
  for (;;) {
    const given = [...accepted]
      .map(([name, value]) => [camelCase(name), value])
      .filter(([key]) => key in rules.options);
    try {
      const options = readRuleOptions(rules, Object.fromEntries(given));
      return { accepted, refused, options, defaults: readRuleOptions(rules, { rules: options.rules }) };
    } catch (error) {
      const suspects = [...(error.options ?? []), ...given.map(([key]) => key)].map(kebabCase);
      const culprit = suspects.find((name) => name !== 'rules' && accepted.has(name));
      if (!culprit) throw error;
      refuse(culprit, error);
    }
  }
}

function reviewLevel(game, settings, { label, source }) {
  const attributes = attributesIn(source);
  if (!attributes) return { problem: 'Write attributes as in HTML, such as name="value"' };
  const stray = [...attributes.keys()].find((name) => !attributesOf(game).some((known) => known.name === name));
  if (stray) return { problem: `<${game.tag}> takes no "${stray}"` };
  const { refused, options, defaults } = sort(game.tag, new Map([...settings, ...attributes]));
  return { label, attributes, options, defaults, problem: [...refused.values()][0] };
}

export const soundLevels = ({ levels }) => levels.filter(({ problem }) => !problem);

/**
 * Gives the `accepted` settings, the reason for each `refused` one, the rule `options` in force with their rule set's
 * `defaults`, and the levels, any with a `problem`.
 */
export function review({ game, settings, levels }) {
  const sorted = sort(game.tag, settings);
  const { accepted } = sorted;
  const isOn = (name) => !['false', '0', undefined].includes(accepted.get(name));
  const reviewed = { ...sorted, game, isOn, levels: levels.map((level) => reviewLevel(game, accepted, level)) };
  // With a key, a reload keeps streaks and progress, and the snippet keeps its tries on any page.
  if (!accepted.has('persist') && (isOn('tries') || isOn('daily') || levels.length))
    accepted.set('persist', storageKey(game.tag, accepted, soundLevels(reviewed)));
  return reviewed;
}

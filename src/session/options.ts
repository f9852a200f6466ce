import { OptionError, quote } from '../logic/core/errors.js';
import {
  kebabCase,
  parseOption,
  readOptions,
  sameValue,
  type Loose,
  type Schema,
  type Values,
} from '../logic/core/options.js';
import type { Rules } from '../logic/core/rules.js';
import { readRuleOptions } from '../logic/core/runner.js';
import { commonSettings } from './common-settings.js';
import type { GameSpec } from './spec.js';

export type { Loose };

/** The common attributes, and a game's looks and player options. */
export type Settings = Loose & Values<typeof commonSettings>;

/** What a set of inputs comes to, once every wrong one has gone back to its default. */
export interface Resolved {
  /** The rule options that were given and stand. */
  readonly given: Loose;
  readonly rules: Loose;
  readonly settings: Settings;
  readonly problems: string[];
}

type Declared = Pick<GameSpec, 'settings'> & { readonly rules: { readonly options: Schema } };

/** A game's own settings come first, and one of them stands in the place of a common one of that name. */
export const settingsOf = ({ settings }: Declared): Schema & typeof commonSettings => ({
  ...settings,
  ...commonSettings,
  ...settings,
});

export const optionNames = (spec: Declared): string[] => Object.keys({ ...spec.rules.options, ...settingsOf(spec) });

/** The inputs for a schema that are right in themselves. An empty attribute, as a template leaves it, is the default. */
function accept(schema: Schema, inputs: Loose, problems: string[]): Loose {
  const accepted: Loose = {};
  for (const [name, input] of Object.entries(inputs)) {
    try {
      if (Object.hasOwn(schema, name)) accepted[name] = parseOption(kebabCase(name), schema[name], input);
    } catch (error) {
      if (input !== '') problems.push((error as OptionError).message);
    }
  }
  return accepted;
}

/** Checks inputs together, so that their order never matters. */
export function resolve(spec: Pick<GameSpec, 'rules' | 'settings'>, inputs: Loose): Resolved {
  const problems: string[] = [];
  const schema = settingsOf(spec);
  const given = accept(spec.rules.options, inputs, problems);
  // A rule option keeps its name, also where the element has since taken that name for a setting.
  const others = Object.entries(inputs).filter(([name]) => !(name in spec.rules.options));
  const settings = readOptions(schema, accept(schema, Object.fromEntries(others), problems));
  for (;;) {
    try {
      return { given, rules: readRuleOptions(spec.rules, given), settings, problems };
    } catch (error) {
      const names = Object.keys(given);
      if (!(error instanceof OptionError) || names.length === 0) throw error;
      const named = names.filter((name) => error.options.includes(name));
      const conflicting = named.length > 0 ? named : names;
      const quoted = conflicting.map((name) => `${kebabCase(name)}=${quote(given[name])}`);
      problems.push(`${quoted.join(', ')}: ${error.message}`);
      for (const name of conflicting) Reflect.deleteProperty(given, name);
    }
  }
}

/**
 * Names a set of rule options in storage: the rule set, and the options that differ from its defaults, so that an
 * option added later leaves old names as they are. `extra` is always part of it.
 */
export function optionsKey({ options: schema }: Rules, options: Loose, extra?: Loose): string {
  const ruleSet = schema.rules ? { rules: options.rules } : {};
  const defaults = readOptions(schema, ruleSet);
  const differing = Object.entries(options).filter(([name, value]) => !sameValue(value, defaults[name]));
  const fields: Loose = { ...Object.fromEntries(differing), ...ruleSet, ...extra };
  const names = Object.keys(fields).sort();
  return JSON.stringify(Object.fromEntries(names.map((name) => [name, fields[name]])));
}

/** Earlier choices with a new one. An undefined value takes a choice back. */
export const withChoice = (choices: Loose, choice: Loose): Loose =>
  Object.fromEntries(Object.entries({ ...choices, ...choice }).filter(([, value]) => value !== undefined));

// Mistakes in what `defineGame` is given.
import { LitElement } from 'lit';
import { quote } from '../../logic/core/errors.js';
import { demandFields, demandOf, demandSchema, logOnce, type Demand } from '../../logic/core/mistakes.js';
import { kebabCase, type Schema } from '../../logic/core/options.js';
import { isObject } from '../../logic/core/record.js';
import { withChecks } from '../../logic/core/rule-checks.js';
import type { GameTypes } from '../../logic/core/rules.js';
import type { GameDefinition } from '../definition.js';
import { checkedView, type Refusals } from './view.js';

const FIELDS = ['rules', 'createView', 'messages', 'colors', 'styles', 'settings', 'playerOptions', 'picks'];
const HOOKS = ['pace', 'isResting', 'merge'] as const;

/** This list never grows: an option may have any name that the element takes later, and then stands in its place. */
const RESERVED =
  /^(seed|autostart|autoplay|controls|menu|countdown|sound|theme|persist|daily|tries|name|required|disabled|status|score|state|result|record|day|value|form|validity|validationMessage|dealer|messages|start|pause|resume|reset|act|load|watch|practice|verify|(check|report)Validity|form\w+Callback)$/;

const demand: Demand = demandOf('defineGame');

function demandAmong(field: string, names: unknown, noun: string, schema: Schema): void {
  demand(Array.isArray(names), `${field} must be a list of names`);
  for (const name of names) demand(name in schema, `${field} has ${quote(name)}, which is not among the ${noun}`);
}

/** A game can be played with a wrong message, so these are only logged. */
function logWrongMessages({ rules, messages = {}, settings = {}, playerOptions = [] }: GameDefinition): void {
  for (const [language, catalog = {}] of Object.entries(messages))
    for (const [key, message] of Object.entries(catalog))
      if (typeof message !== 'string' && typeof message?.other !== 'string')
        logOnce(`<${rules.name}>: the message "${key}" in ${language} must be text, or plural forms with an "other"`);
  for (const name of playerOptions) {
    const label = `option-${kebabCase(name)}`;
    for (const key of [label, ...(settings[name].choices ?? []).map((word) => `${label}-${word}`)])
      if (!messages.en?.[key]) logOnce(`<${rules.name}> has no message "${key}", which its menu needs`);
  }
}

/** A mistake in the first world is told once, here, and not by each element as it fails to start. */
function tryFirstGame({ rules }: GameDefinition): void {
  try {
    rules.createGame({ seed: '' });
  } catch (error) {
    // Any other error may come only of the default options, which a page need not use.
    if (String(error).includes('defineRules:')) throw error;
  }
}

function check(definition: GameDefinition): void {
  const { rules, createView, messages = {}, settings = {}, playerOptions = [], picks = [], styles } = definition;
  demand(rules?.verify, 'rules must be what defineRules returned');
  demand(typeof createView === 'function', 'createView must be a function');
  demandFields(demand, definition, [...FIELDS, ...HOOKS]);
  for (const hook of HOOKS) demand(typeof (definition[hook] ?? check) === 'function', `${hook} must be a function`);
  demand(Object.values(messages).every(isObject), 'messages must be by language, such as { en: { title: "…" } }');
  demand(!styles || styles.cssText !== undefined, 'styles must be made with css`…`');
  demandSchema(demand, 'setting', settings);
  for (const name in { ...rules.options, ...settings }) {
    demand(!(name in LitElement.prototype || RESERVED.test(name)), `every game has "${name}", so no option can`);
    demand(!(name in settings && name in rules.options), `"${name}" cannot be both a setting and a rule option`);
  }
  demandAmong('playerOptions', playerOptions, 'settings', settings);
  demandAmong('picks', picks, 'options of the rules', rules.options);
  tryFirstGame(definition);
  logWrongMessages(definition);
}

/** Throws where the definition is wrong, and returns one whose view is checked as it is made and used. */
export function checkedDefinition<
  G extends GameTypes,
  Color extends string,
  Settings extends Schema,
  Text extends string,
>(definition: GameDefinition<G, Color, Settings, Text>): typeof definition;
export function checkedDefinition(definition: GameDefinition): GameDefinition {
  check(definition);
  const rules = { ...definition.rules, ...withChecks(definition.rules) };
  const refusals: Refusals = {};
  const act: typeof rules.act = (...step) => {
    try {
      return rules.act(...step);
    } catch (error) {
      throw (refusals.latest = error);
    }
  };
  return { ...definition, rules: { ...rules, act }, createView: (stage) => checkedView(definition, stage, refusals) };
}

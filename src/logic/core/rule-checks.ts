// What a type checker would say of a game's rules, and more, said at run time. None of it changes how a game goes.
import { quote } from './errors.js';
import { demandFields, demandOf, demandSchema, watched, type Demand } from './mistakes.js';
import { isObject } from './record.js';
import type { Context, Declarations, Rules, RulesDefinition, World } from './rules.js';
import { SEATS } from './seats.js';

type Definition = RulesDefinition & Declarations;

const HOOKS = [
  'create',
  'act',
  'tick',
  'stats',
  'state',
  'check',
  'hasClock',
  'hasRecord',
  'turn',
  'homeSide',
] as const;
const LISTS = ['events', 'actions', 'sides', 'jointActions'] as const;
const FIELDS = ['name', 'revision', 'options', 'inputs', 'happenings', 'ranking', ...LISTS, ...HOOKS];
const OUTCOMES = ['win', 'lose', 'draw', 'end'];

const demand: Demand = demandOf('defineRules');

function checkSides({ sides, turn, options = {} }: Definition): void {
  demand(!sides === !turn, 'sides and turn go together: name the sides, and say whose turn it is');
  if (!sides) return;
  demand(new Set(sides).size === sides.length && sides.length > 1, 'sides must be two or more different names');
  for (const side of sides) {
    demand(/^[a-z][a-z\d]*$/.test(side), `the side ${quote(side)} must be one word in lower case`);
    demand(!OUTCOMES.includes(side), `"${side}" is an outcome, so it cannot be a side`);
    const isSeat = options[side]?.choices?.every((word) => SEATS.some((seat) => seat === word));
    demand(!options[side] || isSeat, `the option "${side}" is a seat, so it must be a choice of ${SEATS.join(', ')}`);
  }
}

export function checkDefinition(definition: Definition): void {
  demand(Object(definition) === definition, 'give it an object with name, create and act');
  const { name, revision = 1, options = {}, inputs, happenings, events = [], actions = [], tick } = definition;
  demandFields(demand, definition, FIELDS);
  demand(
    /^[a-z][a-z\d]*(-[a-z\d]+)+$/.test(name),
    `name must be a tag with a dash, in lower case and with a letter first, such as "my-game", not ${quote(name)}`,
  );
  demand(Number.isInteger(revision) && revision > 0, 'revision must be a whole number from 1');
  for (const list of LISTS) demand(Array.isArray(definition[list] ?? []), `${list} must be a list of names`);
  for (const hook of HOOKS) {
    const isNeeded = hook === 'create' || (hook === 'act' && !inputs);
    demand(typeof definition[hook] === 'function' || (!isNeeded && !definition[hook]), `${hook} must be a function`);
  }
  demandSchema(demand, 'option', options);
  demandSchema(demand, 'input', inputs ?? {});
  demand(!inputs || tick, 'inputs are read at each tick, so the rules need a tick');
  for (const word of [...actions, ...Object.keys(inputs ?? {})])
    demand(word === word.toLowerCase(), `the rules get actions in lower case, so "${word}" must be too`);
  for (const event of events)
    demand(!happenings || event in happenings, `the event "${event}" is not among the happenings`);
  checkSides(definition);
}

/** One game keeps one context, so this is done once. */
function watchContext(context: Context<object, { type: string }, string>, { name, sides, happenings }: Definition) {
  const { emit, end, options } = context;
  const endings = sides ? [...sides, 'draw', 'end'] : OUTCOMES;
  context.emit = (type, ...detail) => {
    demand(typeof type === 'string', `emit takes a type and then a detail, not ${quote(type)}`);
    demand(!happenings || type in happenings, `"${type}" is not among the happenings`);
    emit(type, ...detail);
  };
  context.end = (outcome, reason) => {
    demand(endings.includes(outcome), `end takes one of ${endings.join(', ')}, not ${quote(outcome)}`);
    end(outcome, reason);
  };
  Object.assign(context, { options: watched(name, 'option', options) });
}

/** The same rules, which also throw as soon as a step leaves the world wrong. A verification, which must be quick, does without. */
export function withChecks(rules: Rules & Declarations): Rules {
  const { tick, sides, turn } = rules;

  function checkWorld(world: World): void {
    if (!Number.isFinite(world.score)) demand(false, `the score must stay a number, not ${quote(world.score)}`);
    const side = turn && !world.ending ? turn(world) : null;
    if (side !== null && !sides?.includes(side))
      demand(false, `turn must give one of ${sides?.join(', ')}, or null, not ${quote(side)}`);
  }

  return {
    ...rules,
    create(context) {
      watchContext(context, rules);
      const made = rules.create(context);
      demand(isObject(made), `create must return an object, not ${quote(made)}`);
      const world = { score: 0, ...(made as object), ending: null };
      const ranking = typeof rules.ranking === 'function' ? rules.ranking(context.options) : rules.ranking;
      const figures = Object.keys({ score: 0, ...rules.stats(world) });
      demand(!ranking || figures.includes(ranking.name), `ranking.name must be one of ${figures.join(', ')}`);
      checkWorld(world);
      return made;
    },
    act(world, action, context) {
      rules.act(world, action, context);
      checkWorld(world);
    },
    tick:
      tick &&
      ((world, context) => {
        rules.tick?.(world, context);
        checkWorld(world);
      }),
  };
}

import { quote } from '../../logic/core/errors.js';
import { startGame } from '../../logic/core/game.js';
import type { Schema } from '../../logic/core/options.js';
import { isObject } from '../../logic/core/record.js';
import { BY_SCORE, type Emit, type GameTypes, type Rules as CoreRules, type World } from '../../logic/core/rules.js';
import { verifyRecord } from '../../logic/core/verify.js';
import type { Context, Rules, RulesDefinition } from './types.js';

// The platform's own, in browsers and in Node. This folder is also compiled without either's types.
declare function structuredClone<Value>(value: Value): Value;

type Definition = RulesDefinition<object, object>;

const FIELDS = ['name', 'revision', 'options', 'events', 'ranking', 'create', 'act', 'tick', 'stats'];
const OUTCOMES = ['win', 'lose', 'draw', 'end'];

function demand(isMet: unknown, what: string): asserts isMet {
  if (!isMet) throw new TypeError(`defineRules: ${what}`);
}

function check(definition: Definition): void {
  demand(isObject(definition), 'give it an object with name, create and act');
  const { name, revision = 1, options = {}, events = [], create, act, tick = act, stats = act } = definition;
  for (const field in definition)
    demand(FIELDS.includes(field), `"${field}" is not one of its fields, which are ${FIELDS.join(', ')}`);
  demand(
    /^[a-z][a-z\d]*(-[a-z\d]+)+$/.test(name),
    `name must be a tag with a dash, in lower case and with a letter first, such as "my-game", not ${quote(name)}`,
  );
  demand(Number.isInteger(revision) && revision > 0, 'revision must be a whole number from 1');
  demand(Array.isArray(events), 'events must be a list of names');
  for (const [field, value] of Object.entries({ create, act, tick, stats }))
    demand(typeof value === 'function', `${field} must be a function`);
  for (const [field, option] of Object.entries(options as Partial<Schema>)) {
    demand(/^[a-z][a-zA-Z\d]*$/.test(field), `the option "${field}" must be named in camelCase`);
    demand(option?.parse, `the option "${field}" must be made with integer, choice or flag`);
    demand(option.parse(option.default) === option.default, `the default of "${field}" must be ${option.allowed}`);
  }
}

/** Makes a game's rules, for `defineGame` and for servers. */
export function defineRules<World extends object, Options extends object = object>(
  definition: RulesDefinition<Options, World>,
): Rules<Options, World> {
  check(definition as Definition);
  const rules = toCoreRules(definition as Definition);
  const createGame = (options?: unknown) => startGame(rules, options ?? {});
  const verify = (record: unknown, expected?: unknown) => verifyRecord([rules], record, expected);
  return { ...rules, createGame, verify } as unknown as Rules<Options, World>;
}

function toCoreRules(definition: Definition): CoreRules<GameTypes> {
  const { name, revision = 1, options = {}, events, ranking = BY_SCORE } = definition;
  /** Each world's context, and whoever hears the step that it is in. */
  const games = new WeakMap<World, { context: Context<object>; listener?: Emit<GameTypes> }>();

  function step(world: World, listener: Emit<GameTypes>, work: (context: Context<object>) => unknown): void {
    const game = games.get(world) as { context: Context<object> };
    work(Object.assign(game, { listener }).context);
    demand(Number.isFinite(world.score), `the score must stay a number, not ${quote(world.score)}`);
  }

  return {
    name,
    revision,
    events,
    schema: options as Schema,
    ruleSetOption: 'rules' in options ? 'rules' : undefined,
    create(values, random, begunUnder) {
      let world: World | undefined = undefined;
      const context: Context<object> = {
        options: values,
        random,
        revision: begunUnder,
        emit: (type, detail) => world && games.get(world)?.listener?.({ ...structuredClone(detail), type }),
        end(outcome, reason = outcome) {
          demand(OUTCOMES.includes(outcome), `end takes one of ${OUTCOMES.join(', ')}, not ${quote(outcome)}`);
          demand(world, 'a game cannot end in create');
          world.ending ??= { outcome, reason };
        },
      };
      const made = definition.create(context);
      demand(isObject(made), `create must return an object, not ${quote(made)}`);
      // The ending is the kit's own, and no part of the state.
      world = Object.defineProperty({ score: 0, ...made }, 'ending', { value: null, writable: true }) as World;
      games.set(world, { context });
      const figures = Object.keys({ score: 0, ...definition.stats?.(world) });
      demand(!ranking || figures.includes(ranking.name), `ranking.name must be one of ${figures.join(', ')}`);
      return world;
    },
    act(world, action, emit) {
      step(world, emit, (context) => definition.act(world, action, context));
      return action;
    },
    hasClock: () => !!definition.tick,
    tick: (world, emit) => step(world, emit, (context) => definition.tick?.(world, context)),
    ranking: () => ranking && { name: ranking.name, lowerIsBetter: !!ranking.lowerIsBetter },
    state: (world) => structuredClone(world),
    stats: (world) => definition.stats?.(world) ?? {},
  };
}

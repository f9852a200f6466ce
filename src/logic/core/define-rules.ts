import { withActions, type Spelled } from './declared-actions.js';
import { startGame, type Game, type GameOptions } from './game.js';
import { withInputs } from './inputs.js';
import { choice } from './option-types.js';
import type { Option, Schema, Values } from './options.js';
import { checkDefinition, withChecks } from './rule-checks.js';
import type { Declarations, GameTypes, Result, Rules, RulesDefinition, World } from './rules.js';
import { SEATS, type Seat } from './seats.js';
import { verifyRecord } from './verify.js';

// The platform's own, in browsers and in Node. This folder is compiled without either's types.
declare function structuredClone<Value>(value: Value): Value;

export type HappeningsOf<Samples> = [keyof Samples] extends [never]
  ? AnyHappening
  : { [Type in keyof Samples & string]: { readonly type: Type } & Samples[Type] }[keyof Samples & string];

/** Where the rules declare no happenings, a view may read any field of one. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the author's own detail
export type AnyHappening = any;

export type WorldOf<Made, Held extends Schema> = Made &
  World &
  ([keyof Held] extends [never] ? unknown : { readonly input: Values<Held> });

/** Rules that a page, a test or a server can play. */
export interface PlayableRules<G extends GameTypes = GameTypes> extends Rules<G> {
  /** Throws `OptionError`. */
  createGame(options?: GameOptions<G>): Game<G>;
  /** Replays a record and returns its result, or null if it is unfinished. Throws `RecordError`. */
  verify(record: unknown, expected?: GameOptions<G>): Result<G> | null;
}

/** The visitor has the first side, and the computer the others, unless the rules declare those options themselves. */
function withSeatOptions({ options = {}, sides = [] }: RulesDefinition): Schema {
  const seats = sides.map((side, index) => [side, options[side] ?? choice(SEATS, index ? 'computer' : 'human')]);
  return { ...options, ...Object.fromEntries(seats) };
}

/** Makes a game's rules, for `defineGame` and for servers. */
export function defineRules<
  Made extends object,
  Name extends string,
  Options extends Schema = Record<never, never>,
  State extends object = Made & { score: number },
  Stats extends object = Record<string, number>,
  const Side extends string = never,
  const Pattern extends string = string,
  Samples = Record<never, never>,
  Held extends Schema = Record<never, never>,
>(
  definition: Declarations<Pattern, Samples, Held> &
    RulesDefinition<
      Options,
      Made,
      NoInfer<WorldOf<Made, Held>>,
      State,
      Stats,
      NoInfer<Spelled<Pattern>>,
      HappeningsOf<Samples>,
      Side,
      Name
    >,
): PlayableRules<{
  name: Name;
  schema: Options & Omit<Record<Side, Option<Seat>>, keyof Options>;
  world: WorldOf<Made, Held>;
  state: State;
  stats: Stats & ([Side] extends [never] ? unknown : { readonly winner: Side | null });
  action: Spelled<Pattern> | `resign ${Side}` | ([keyof Held] extends [never] ? never : `input ${string}`);
  side: Side;
  event: never;
  cue: HappeningsOf<Samples>;
}>;
/** For a game that names all its types itself. */
export function defineRules<G extends GameTypes>(definition: Rules<G>): PlayableRules<G>;
export function defineRules(definition: RulesDefinition & Declarations): PlayableRules {
  checkDefinition(definition);
  const { inputs, actions = definition.act ? undefined : [] } = definition;
  const {
    revision = 1,
    act = () => undefined,
    state = (world) => structuredClone(world),
    stats = () => ({}),
  } = definition;
  const plain: Rules = { ...definition, revision, options: withSeatOptions(definition), act, state, stats };
  const rules = withInputs(withActions(plain, actions), inputs);
  const checked = withChecks(rules);
  return {
    ...rules,
    createGame: (options) => startGame(checked, options ?? {}),
    verify: (record, expected) => verifyRecord([rules], record, expected),
  };
}

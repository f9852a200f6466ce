import { ActionError, OptionError, quote } from './errors.js';
import { seedOption } from './option-types.js';
import { parseOption, type Inputs } from './options.js';
import { freshSeed } from './random.js';
import { isObject, type GameRecord } from './record.js';
import type { Emit, GameTypes, OptionsOf, Result, Rules } from './rules.js';
import { Runner, readRuleOptions } from './runner.js';

/** A game's rule options, each as a typed value or as its attribute's text, and its seed. */
export type GameOptions<G extends GameTypes = GameTypes> = Inputs<G['schema']> & { seed?: string | null };

/** A game under way. */
export interface Game<G extends GameTypes = GameTypes> {
  /** The seed that was given, or the one that was drawn. */
  readonly seed: string;
  readonly state: G['state'];
  readonly score: number;
  /** Null until the game ends. */
  readonly result: Result<G> | null;
  /** Null where the rules keep none, or the game has outgrown a record's limits. */
  readonly record: GameRecord<G> | null;
  /** Plays an action and returns the events that it caused. Throws `ActionError` if it is refused. */
  act(action: string): G['event'][];
  /** Lets time pass, at 60 ticks a second, and returns the events that it caused. */
  advance(ticks: number): G['event'][];
}

export function readGameOptions<G extends GameTypes>(
  rules: Rules<G>,
  inputs: unknown,
): { seed: string | null; options: OptionsOf<G> } {
  if (!isObject(inputs)) throw new OptionError(`The options must be an object, not ${quote(inputs)}`, []);
  const { seed, ...rest } = inputs;
  return {
    seed: seed == null ? null : (parseOption('seed', seedOption, seed) as string),
    options: readRuleOptions(rules, rest),
  };
}

export function startGame<G extends GameTypes>(rules: Rules<G>, inputs: unknown): Game<G> {
  const { seed, options } = readGameOptions(rules, inputs);
  const runner = new Runner(rules, options, seed ?? freshSeed());
  const eventsOf = (step: (emit: Emit<G>) => void) => {
    const events: G['event'][] = [];
    step((happening) => {
      if (rules.events?.includes(happening.type)) events.push(happening);
    });
    return events;
  };
  return {
    seed: runner.seed,
    get state() {
      return runner.state;
    },
    get score() {
      return runner.world.score;
    },
    get result() {
      return runner.result;
    },
    get record() {
      return runner.record;
    },
    act: (action) => eventsOf((emit) => runner.act(action, emit)),
    advance(ticks) {
      if (!Number.isSafeInteger(ticks) || ticks < 0)
        throw new ActionError(`Ticks must be a whole number from 0, not ${quote(ticks)}`);
      return eventsOf((emit) => runner.advance(ticks, emit));
    },
  };
}

import { ActionError, quote } from './errors.js';
import { tidy } from './option-types.js';
import { readOptions } from './options.js';
import { Random } from './random.js';
import { MAX_ACTIONS, MAX_TICKS, RECORD_FORMAT, type GameRecord } from './record.js';
import type { Emit, GameTypes, OptionsOf, Result, Rules } from './rules.js';

const MAX_ACTION_LENGTH = 200;
const UNTIDY = /[^a-z\d -]|^ | $| {2}/;

/** Every rule option's value, checked singly and together. */
export function readRuleOptions<G extends GameTypes>(rules: Rules<G>, inputs: object): OptionsOf<G> {
  const options = readOptions(rules.schema, inputs);
  rules.check?.(options);
  return options;
}

/** Runs one game: counts its ticks, applies its actions and keeps its record. */
export class Runner<G extends GameTypes> {
  readonly world: G['world'];
  readonly hasClock: boolean;
  ticks = 0;
  #actions: [number, string][] | null;

  constructor(
    readonly rules: Rules<G>,
    readonly options: OptionsOf<G>,
    readonly seed: string,
    keepsRecord = true,
  ) {
    this.world = rules.create(options, new Random(seed));
    this.hasClock = rules.hasClock?.(options) ?? false;
    this.#actions = keepsRecord && rules.hasRecord?.(options) !== false ? [] : null;
  }

  /** Returns the action in its full spelling. */
  act(input: unknown, emit?: Emit<G>): string {
    if (typeof input !== 'string' || input.length > MAX_ACTION_LENGTH) {
      throw new ActionError(`An action must be text of up to ${MAX_ACTION_LENGTH} characters, not ${quote(input)}`);
    }
    if (this.world.ending) throw new ActionError(`${quote(input)} is refused: the game is over`, 'game-over');
    const action = this.rules.act(this.world, UNTIDY.test(input) ? tidy(input) : input, emit);
    if (this.#actions?.length === MAX_ACTIONS) this.#actions = null;
    this.#actions?.push([this.ticks, action]);
    return action;
  }

  /** Time stops at the tick that ends the game. */
  advance(ticks: number, emit?: Emit<G>): void {
    const { world, rules } = this;
    const until = this.ticks + ticks;
    if (!this.hasClock && !world.ending) this.ticks = until;
    while (this.ticks < until && !world.ending) {
      this.ticks++;
      rules.tick?.(world, emit);
    }
    if (this.ticks > MAX_TICKS) this.#actions = null;
  }

  get state(): G['state'] {
    return this.rules.state(this.world);
  }

  get result(): Result<G> | null {
    const { world, rules, seed } = this;
    if (!world.ending) return null;
    const { outcome, reason } = world.ending;
    return { game: rules.name, outcome, reason, score: world.score, seed, stats: rules.stats(world) };
  }

  get hasRecord(): boolean {
    return this.#actions !== null;
  }

  get record(): GameRecord<G> | null {
    if (!this.#actions) return null;
    return {
      format: RECORD_FORMAT,
      game: this.rules.name,
      revision: this.rules.revision,
      seed: this.seed,
      options: JSON.parse(JSON.stringify(this.options)) as OptionsOf<G>,
      actions: this.#actions.map(([tick, action]) => [tick, action]),
      ticks: this.ticks,
    };
  }
}

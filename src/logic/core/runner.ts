import { ActionError, quote } from './errors.js';
import { tidy } from './option-types.js';
import { readOptions, type Schema } from './options.js';
import { Random } from './random.js';
import { MAX_ACTIONS, MAX_TICKS, RECORD_FORMAT, type GameRecord } from './record.js';
import { BY_SCORE, type Emit, type GameTypes, type OptionsOf, type Ranking, type Result, type Rules } from './rules.js';

const MAX_ACTION_LENGTH = 200;
const UNTIDY = /[^a-z\d -]|^ | $| {2}/;

/** Every rule option's value, checked singly and together. */
export function readRuleOptions<G extends GameTypes>(rules: Rules<G>, inputs: object): OptionsOf<G> {
  const options = readOptions(rules.schema, inputs);
  rules.check?.(options);
  return options;
}

export interface RunnerSetup {
  /** The latest unless the game began under an earlier one. */
  readonly revision?: number;
  /** How many times a record's limits it keeps the actions for. With 0 it keeps none. */
  readonly room?: number;
}

/** Runs one game: counts its ticks, applies its actions and keeps its record. */
export class Runner<G extends GameTypes = GameTypes> {
  readonly world: G['world'];
  readonly hasClock: boolean;
  ticks = 0;
  readonly #revision: number;
  readonly #room: number;
  #actions: [number, string][] | null;

  constructor(
    readonly rules: Rules<G>,
    readonly options: OptionsOf<G>,
    readonly seed: string,
    { revision = rules.revision, room = 1 }: RunnerSetup = {},
  ) {
    this.world = rules.create(options, new Random(seed), revision);
    this.hasClock = rules.hasClock?.(options) ?? false;
    this.#revision = revision;
    this.#room = room;
    this.#actions = room && rules.hasRecord?.(options) !== false ? [] : null;
  }

  /** Returns the action in its full spelling. */
  act(input: unknown, emit?: Emit<G>): string {
    if (typeof input !== 'string' || input.length > MAX_ACTION_LENGTH) {
      throw new ActionError(`An action must be text of up to ${MAX_ACTION_LENGTH} characters, not ${quote(input)}`);
    }
    if (this.world.ending) throw new ActionError(`${quote(input)} is refused: the game is over`, 'game-over');
    const action = this.rules.act(this.world, UNTIDY.test(input) ? tidy(input) : input, emit);
    if (this.#actions?.length === MAX_ACTIONS * this.#room) this.#actions = null;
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
    if (this.ticks > MAX_TICKS * this.#room) this.#actions = null;
  }

  get state(): G['state'] {
    return this.rules.state(this.world);
  }

  get ranking(): Ranking | null {
    return this.rules.ranking ? this.rules.ranking(this.options) : BY_SCORE;
  }

  get result(): Result<G> | null {
    const { world, rules, seed, ranking } = this;
    const { ending, score } = world;
    if (!ending) return null;
    const { outcome, reason } = ending;
    const stats = rules.stats(world);
    const figures: Record<string, number> = { ...stats, score };
    const isRanked = ranking && (outcome === 'win' || !ranking.lowerIsBetter);
    const measure = isRanked ? { ...ranking, value: figures[ranking.name] } : null;
    return { game: rules.name, outcome, reason, score, seed, stats, measure };
  }

  /** Every action so far; null where the rules keep none, or there is no more room. */
  get actions(): GameRecord['actions'] | null {
    return this.#actions;
  }

  get hasRecord(): boolean {
    return this.#actions !== null && this.#actions.length <= MAX_ACTIONS && this.ticks <= MAX_TICKS;
  }

  get record(): GameRecord<G> | null {
    return this.#actions && this.hasRecord ? this.recordOf(this.#actions) : null;
  }

  /** The record, with a copy of just these actions. */
  recordOf(actions: GameRecord['actions']): GameRecord<G> {
    const schema: Schema = this.rules.schema;
    const options = Object.entries(this.options).filter(([name, value]) => value || !schema[name].isSparse);
    return {
      format: RECORD_FORMAT,
      game: this.rules.name,
      revision: this.#revision,
      seed: this.seed,
      options: JSON.parse(JSON.stringify(Object.fromEntries(options))) as OptionsOf<G>,
      actions: actions.map(([tick, action]) => [tick, action]),
      ticks: this.ticks,
    };
  }
}

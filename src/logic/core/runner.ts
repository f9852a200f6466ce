import { ActionError, quote } from './errors.js';
import { tidy } from './option-types.js';
import { readOptions, type Schema } from './options.js';
import { Random } from './random.js';
import { MAX_ACTIONS, MAX_TICKS, RECORD_FORMAT, type GameRecord } from './record.js';
import { BY_SCORE, type ContextOf, type Emit, type Ending, type GameTypes, type OptionsOf } from './rules.js';
import type { Ranking, Result, Rules } from './rules.js';
import { endingOf, resignerIn, rulingIn, seatError, sidesWith } from './seats.js';

// The platform's own, in browsers and in Node. This folder is compiled without either's types.
declare function structuredClone<Value>(value: Value): Value;

const MAX_ACTION_LENGTH = 200;
const UNTIDY = /[^a-z\d -]|^ | $| {2}/;

/** Every rule option's value, checked singly and together. */
export function readRuleOptions<G extends GameTypes>(rules: Rules<G>, inputs: object): OptionsOf<G> {
  const options = readOptions(rules.options, inputs);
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
  readonly #context: ContextOf<G>;
  #actions: [number, string][] | null;
  /** The action that is being played, as it will be recorded. */
  #spelling = '';

  constructor(
    readonly rules: Rules<G>,
    readonly options: OptionsOf<G>,
    readonly seed: string,
    { revision = rules.revision, room = 1 }: RunnerSetup = {},
  ) {
    let endedAtOnce: Ending | undefined;
    this.#context = {
      options,
      seed,
      revision,
      random: new Random(seed),
      emit: (type: string, detail?: unknown) => this.#context.tell?.({ ...structuredClone(detail as object), type }),
      recordAs: (action) => (this.#spelling = action),
      end: (outcome, reason) => {
        const ending = endingOf(this, outcome, reason);
        if (this.world) this.world.ending ??= ending;
        else endedAtOnce ??= ending;
      },
    };
    const made: Partial<G['world']> = rules.create(this.#context);
    // The ending is no part of the state, which by default is a copy of the world.
    const ending = { value: endedAtOnce ?? null, writable: true };
    this.world = Object.defineProperty({ score: 0, ...made }, 'ending', ending) as G['world'];
    this.hasClock = rules.hasClock?.(options) ?? !!rules.tick;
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
    const { rules, options } = this;
    const action = (this.#spelling = UNTIDY.test(input) ? tidy(input) : input);
    const resigner = resignerIn(this, action);
    const others = resigner && rules.sides?.filter((side) => side !== resigner);
    this.#context.tell = emit;
    if (resigner && options[resigner] === 'computer')
      throw seatError(action, 'nobody resigns for the computer', 'computer-seat');
    // Among more sides than two, only the rules can say how the game goes on.
    const ending = others?.length === 1 ? [others[0], 'resigned'] : rulingIn(this, action);
    if (ending) this.#context.end(ending[0], ending[1]);
    else rules.act(this.world, action, this.#context);
    if (this.#actions?.length === MAX_ACTIONS * this.#room) this.#actions = null;
    this.#actions?.push([this.ticks, this.#spelling]);
    return this.#spelling;
  }

  /** Time stops at the tick that ends the game. */
  advance(ticks: number, emit?: Emit<G>): void {
    const { world, rules } = this;
    const until = this.ticks + ticks;
    this.#context.tell = emit;
    if (!this.hasClock && !world.ending) this.ticks = until;
    while (this.ticks < until && !world.ending) {
      this.ticks++;
      rules.tick?.(world, this.#context);
    }
    if (this.ticks > MAX_TICKS * this.#room) this.#actions = null;
  }

  get state(): G['state'] {
    return this.rules.state(this.world);
  }

  /** A game with sides ranks a person only where there is just one. */
  get ranking(): Ranking | null {
    const { ranking = BY_SCORE, sides } = this.rules;
    const chosen = typeof ranking === 'function' ? ranking(this.options) : ranking;
    return chosen && (!sides || sidesWith(this, 'human').length === 1) ? { ...BY_SCORE, ...chosen } : null;
  }

  get result(): Result<G> | null {
    const { world, rules, seed, ranking } = this;
    const { ending, score } = world;
    if (!ending) return null;
    const { outcome, reason, winner = null } = ending;
    const stats = { ...(rules.sides && { winner }), ...rules.stats(world) };
    const figures: Record<string, unknown> = { ...stats, score };
    const isRanked = ranking && (outcome === 'win' || !ranking.lowerIsBetter);
    const measure = isRanked ? { ...ranking, value: figures[ranking.name] as number } : null;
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
    const schema: Schema = this.rules.options;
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

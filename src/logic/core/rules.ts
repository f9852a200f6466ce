import type { Schema, Values } from './options.js';
import type { Random } from './random.js';

export const TICKS_PER_SECOND = 60;

/** The longest time limit that a game may be given, which is also the most that a record holds. */
export const MAX_SECONDS = 6 * 60 * 60;

/** `end` is for a game with nothing to win. */
export type Outcome = 'win' | 'lose' | 'draw' | 'end';

export interface Ending<Reason extends string = string> {
  readonly outcome: Outcome;
  readonly reason: Reason;
  /** In a game with sides, the one that won. */
  readonly winner?: string;
}

/** What every world has, beside the game's own state. */
export interface World<Reason extends string = string> {
  score: number;
  /** Null until the game ends. */
  ending: Ending<Reason> | null;
}

/** The types that make one game, bundled so that the runner and the kit take a single parameter. */
export interface GameTypes {
  name: string;
  schema: Schema;
  world: World;
  /** The public, read-only picture of the world. */
  state: object;
  stats: object;
  action: string;
  side: string;
  /** What hosts hear. */
  event: { readonly type: string };
  /** What only the picture needs, such as which stones fell where. */
  cue: { readonly type: string };
}

export type OptionsOf<G extends GameTypes> = Values<G['schema']>;
export type Happening<G extends GameTypes> = G['event'] | G['cue'];

/** Absent while a record is replayed, so call it as `emit?.(…)` and the event is never built. */
export type Emit<G extends GameTypes> = ((happening: Happening<G>) => void) | undefined;

/** What goes with a type of happening. Where the rules declare none, anything may. */
export type DetailOf<Known extends { readonly type: string }, Type> = string extends Known['type']
  ? [detail?: object]
  : Omit<Extract<Known, { type: Type }>, 'type'> extends infer Detail
    ? keyof Detail extends never
      ? [detail?: Detail]
      : [detail: Detail]
    : never;

/** All that the rules may use besides their world. */
export interface Context<
  Options = object,
  Known extends { readonly type: string } = { readonly type: string },
  Side extends string = never,
> {
  readonly options: Options;
  readonly seed: string;
  readonly random: Random;
  /** The `revision` that this game began under. */
  readonly revision: number;
  /** Tells the view's `show` what happened, and the page too if `type` is among the rules' `events`. The detail is copied. */
  emit<Type extends Known['type']>(type: Type, ...detail: DetailOf<Known, Type>): void;
  /** The same with no copy, and absent while nobody watches: `tell?.({ type, … })` costs nothing in a verification. */
  tell?(happening: Known): void;
  /** Has the record hold another spelling of the action that is being played. */
  recordAs(action: string): void;
  /** Ends the game, for good. A game with sides names the winner in place of `win` and `lose`. */
  end(outcome: Outcome | Side, reason?: string): void;
}

export type ContextOf<G extends GameTypes> = Context<OptionsOf<G>, Happening<G>, G['side']>;

export interface Ranking {
  /** `score`, or the name of one of the game's stats. */
  readonly name: string;
  /** Such a game is a race, and is ranked only once it is won. */
  readonly lowerIsBetter: boolean;
}

/** The figure that ranks one game among others under the same options. */
export interface Measure extends Ranking {
  readonly value: number;
}

export const BY_SCORE: Ranking = { name: 'score', lowerIsBetter: false };

/** One game's rules: plain functions over its world. `Made` is the world as `create` gives it, and `Whole` has its score and ending too. */
export interface RulesDefinition<
  Options extends Schema = Schema,
  Made = World,
  Whole = Made,
  State = object,
  Stats = object,
  Action = string,
  Known extends { readonly type: string } = { readonly type: string },
  Side extends string = string,
  Name = string,
> {
  /** The element's tag. */
  readonly name: Name;
  /** Counts changes that would make an old record replay differently. 1 by default. */
  readonly revision?: number;
  /** One that is named `rules` chooses among rule sets, and the others' defaults may depend on it. */
  readonly options?: Options;
  /** The happenings that also fire as DOM events. */
  readonly events?: readonly NoInfer<Known['type']>[];
  /** What ranks a game, or null if nothing does. By default, the higher score. */
  readonly ranking?: Ranking | null | ((options: Values<Options>) => Ranking | null);
  /** Throws an `OptionError` that names the options that conflict. */
  check?(options: Values<Options>): void;
  create(context: Context<Values<Options>, Known, Side>): Made;
  /** Changes the world, or throws `ActionError` before it has. The action comes trimmed and in lower case. */
  act?(world: Whole, action: Action, context: Context<Values<Options>, Known, Side>): unknown;
  /** Gives the game a clock, and is called 60 times a second. */
  tick?(world: Whole, context: Context<Values<Options>, Known, Side>): unknown;
  /** False for options under which `tick` is never to be called. */
  hasClock?(options: Values<Options>): boolean;
  /** False for options under which a game keeps no record. */
  hasRecord?(options: Values<Options>): boolean;
  /** A snapshot that shares nothing with the world. By default, a copy of it. */
  state?(world: Whole): State;
  /** Figures for the result. */
  stats?(world: Whole): Stats;

  /** Who takes part. Each is also an option, which says who has its seat. */
  readonly sides?: readonly Side[];
  /** The side to move, or null while nobody may, as when a shot is in the air. */
  turn?(world: Whole): NoInfer<Side> | null;
  /** Actions that all sides make together, such as taking a move back. */
  readonly jointActions?: readonly string[];
  /** The side that the outcome speaks for. By default, a win by any person at this screen is a `win`. */
  homeSide?(options: Values<Options>): NoInfer<Side>;
}

/** What rules may declare, for their types and so that the kit does the checking. */
export interface Declarations<Pattern extends string = string, Samples = object, Held extends Schema = Schema> {
  /** Any other action is refused. `#` stands for a whole number, and `*` for a word. */
  readonly actions?: readonly Pattern[];
  /** A sample of each happening's detail, by its type. */
  readonly happenings?: Samples;
  /** What the visitor holds, such as a key or a stick. The values are in `world.input`. */
  readonly inputs?: Held;
}

/** Rules as the runner takes them, with nothing left to a default that it would have to know. */
export interface Rules<G extends GameTypes = GameTypes> extends RulesDefinition<
  G['schema'],
  G['world'],
  G['world'],
  G['state'],
  G['stats'],
  G['action'],
  Happening<G>,
  G['side'],
  G['name']
> {
  readonly revision: number;
  readonly options: G['schema'];
  act(world: G['world'], action: string, context: ContextOf<G>): unknown;
  state(world: G['world']): G['state'];
  stats(world: G['world']): G['stats'];
  /** @internal Under rules with `inputs`, the action that brings the world's to what the visitor holds, if that differs. */
  inputAction?(world: G['world'], options: OptionsOf<G>, readings: object): string | undefined;
}

export interface Result<G extends GameTypes = GameTypes> {
  readonly game: G['name'];
  readonly outcome: Outcome;
  readonly reason: NonNullable<G['world']['ending']>['reason'];
  readonly score: number;
  readonly seed: string;
  readonly stats: G['stats'];
  /** Null for an unfinished race, and where nothing ranks a game. */
  readonly measure: Measure | null;
}

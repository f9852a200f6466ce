/** One attribute's declaration, made by `integer`, `choice` or `flag`. */
export interface Option<Value> {
  readonly parse: (input: unknown) => Value | undefined;
}

/** The game's own source of chance. The same seed gives the same numbers in every JavaScript engine. */
export interface Random {
  /** From 0 up to, but never, 1. */
  next(): number;
  /** A whole number from 0 to `count - 1`. */
  below(count: number): number;
  pick<Item>(items: ArrayLike<Item>): Item;
  /** Shuffles in place. */
  shuffle<Item>(items: Item[]): Item[];
}

/** `end` is for a game with nothing to win. */
export type Outcome = 'win' | 'lose' | 'draw' | 'end';

/** All that the rules may use besides their world. */
export interface Context<Options> {
  readonly options: Options;
  readonly random: Random;
  /** The `revision` that this game began under. */
  readonly revision: number;
  /** Tells the view's `show` what happened, and the page too if `type` is among the rules' `events`. */
  emit(type: string, detail?: object): void;
  end(outcome: Outcome, reason?: string): void;
}

export interface RulesDefinition<Options, World> {
  /** The element's tag. */
  readonly name: string;
  /** Raise it when old records would replay differently. 1 by default. */
  readonly revision?: number;
  readonly options?: { readonly [Name in keyof Options]: Option<Options[Name]> };
  readonly events?: readonly string[];
  /** `score` or one of the `stats`, or null where nothing ranks a game. A lowest-is-best game is ranked only when won. */
  readonly ranking?: { readonly name: string; readonly lowerIsBetter: boolean } | null;
  /** The world of a new game, as plain JSON. The kit adds a `score` of 0 if it has none. */
  create(context: Context<Options>): World;
  /** Changes the world, or throws `ActionError` before it has. The action comes in lower case. */
  act(world: NoInfer<World> & { score: number }, action: string, context: Context<Options>): unknown;
  /** Gives the game a clock, and is called 60 times a second. */
  tick?(world: NoInfer<World> & { score: number }, context: Context<Options>): unknown;
  /** Figures for the result. */
  stats?(world: NoInfer<World> & { score: number }): Record<string, number>;
}

export interface Result {
  readonly game: string;
  readonly outcome: Outcome;
  readonly reason: string;
  readonly score: number;
  readonly seed: string;
  readonly stats: Readonly<Record<string, number>>;
  readonly measure: { readonly name: string; readonly value: number; readonly lowerIsBetter: boolean } | null;
}

/** Plain JSON that reproduces a game. */
export interface GameRecord {
  readonly format: 1;
  readonly game: string;
  readonly revision: number;
  readonly seed: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly actions: readonly (readonly [tick: number, action: string])[];
  readonly ticks: number;
}

/** A game without a DOM. */
export interface Game<World> {
  readonly seed: string;
  /** A copy of the world. */
  readonly state: World & { score: number };
  readonly score: number;
  readonly result: Result | null;
  readonly record: GameRecord | null;
  /** Returns the events that it caused. Throws `ActionError`. */
  act(action: string): { type: string }[];
  advance(ticks: number): { type: string }[];
}

export interface Rules<Options, World> {
  readonly name: string;
  /** Throws `OptionError`. */
  createGame(options?: Partial<Options> & { seed?: string }): Game<World>;
  /** Replays a record and returns its result, or null if it is unfinished. Throws `RecordError`. */
  verify(record: unknown, expected?: Partial<Options> & { seed?: string }): Result | null;
}

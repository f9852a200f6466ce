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
}

/** The part of a game's private, mutable state that the runner reads. */
export interface World<Reason extends string = string> {
  score: number;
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
  /** What hosts hear. */
  event: { readonly type: string };
  /** What only the picture needs, such as which stones fell where. */
  cue: { readonly type: string };
}

export type OptionsOf<G extends GameTypes> = Values<G['schema']>;
export type Happening<G extends GameTypes> = G['event'] | G['cue'];

/** Absent while a record is replayed, so call it as `emit?.(…)` and the event is never built. */
export type Emit<G extends GameTypes> = ((happening: Happening<G>) => void) | undefined;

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

/** One game's rules: plain functions over its world. */
export interface Rules<G extends GameTypes> {
  readonly name: G['name'];
  /** Counts changes that would make an old record replay differently. New games get this one. */
  readonly revision: number;
  readonly schema: G['schema'];
  /** The option that chooses among rule sets, if there is one. The other options' defaults may depend on it. */
  readonly ruleSetOption?: string;
  /** The types of `G['event']`. Any other happening is a cue. */
  readonly events?: readonly G['event']['type'][];
  /** Throws an `OptionError` that names the options that conflict. */
  check?(options: OptionsOf<G>): void;
  /** `revision` is the one that the game began under, and the world must play by it to the end. */
  create(options: OptionsOf<G>, random: Random, revision: number): G['world'];
  /**
   * Applies a tidied action, or throws `ActionError` before anything has changed.
   * Returns the action in its full spelling, which is what gets recorded.
   */
  act(world: G['world'], action: string, emit: Emit<G>): string;
  /** Whether time changes anything under these options. Without it, `tick` is never called. */
  hasClock?(options: OptionsOf<G>): boolean;
  tick?(world: G['world'], emit: Emit<G>): void;
  /** Whether games under these options have a record; they do unless this says otherwise. */
  hasRecord?(options: OptionsOf<G>): boolean;
  /** What ranks games under these options, or null if nothing does. Without it, the higher score does. */
  ranking?(options: OptionsOf<G>): Ranking | null;
  /** A snapshot that shares nothing with the world. */
  state(world: G['world']): G['state'];
  stats(world: G['world']): G['stats'];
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

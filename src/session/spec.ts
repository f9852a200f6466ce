import type { Schema } from '../logic/core/options.js';
import type { GameTypes, Happening, OptionsOf, Rules } from '../logic/core/rules.js';
import type { Runner } from '../logic/core/runner.js';

/**
 * - `clock`: waits behind a start screen, and pauses when the visitor looks away.
 * - `turns`: starts at the first move, and never pauses by itself.
 * - `toy`: starts at once, and resumes by itself.
 */
export type Pace = 'clock' | 'turns' | 'toy';

/** What a session needs to know of a game. */
export interface GameSpec<G extends GameTypes = GameTypes, Settings extends Schema = Schema> {
  readonly rules: Rules<G>;
  /** The looks and player options, which never change how a game goes. */
  readonly settings?: Settings;
  /** Settings that the visitor's menu offers. The host's values are their defaults. */
  readonly playerOptions?: readonly (keyof Settings & string)[];
  /** Rule options that a visitor may choose inside the game, where the host left them unset. The seats always are. */
  readonly picks?: readonly (keyof G['schema'] & string)[];
  /** `clock` by default where the rules have one, and otherwise `turns`. */
  pace?(options: OptionsOf<G>): Pace;
  /** True while ticks would change nothing, so that the loop can sleep. */
  isResting?(world: G['world']): boolean;
  /** Folds two happenings of one type and one frame into one, or returns undefined to keep both. */
  merge?(earlier: Happening<G>, later: Happening<G>): Happening<G> | undefined;
}

/** Finds the move for the side whose turn it is, and calls `onMove` later, unless the function that it returns is called first. */
export type Computer = (runner: Runner, onMove: (action: string) => void) => () => void;

/** Plays `autoplay`. */
export interface Bot<Action = string> {
  /** Milliseconds between the picture catching up and the next question. */
  readonly pause: number;
  /** The next action, or null to be asked again at the next tick. */
  next(): Action | null;
}

/** What a session asks of whatever shows its game. */
export interface Display {
  /** Returns the milliseconds to wait before the happening's DOM event fires and the next is shown. */
  show?(happening: Happening<GameTypes>): unknown;
  /** Before each tick of the visitor's game. */
  tick?(): void;
  /** Asked in each game that `autoplay` plays, until it gives one. */
  createBot?(): Bot | undefined;
  /** It thinks outside the rules, so a record holds only its moves. */
  readonly seats?: { readonly computer?: Computer };
}

/** The part of `localStorage` that `persist` uses. Any call may throw. */
export interface KeyValueStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** All that a session knows of the page. A game's own time comes in through `Session.advance`. */
export interface Environment {
  display(): Display;
  readonly storage: () => KeyValueStorage;
  /** Whether the picture can be seen. Where it cannot, no event waits for it. */
  isVisible(): boolean;
  /** Whether the element is in a page. */
  isConnected(): boolean;
  prefersReducedMotion(): boolean;
  /** As `Date.now` gives it. */
  readonly now: () => number;
  /** For a game that has no seed of its own. */
  newSeed(): string;
}

import type { Schema } from '../logic/core/options.js';
import type { GameTypes, Happening, OptionsOf, Rules } from '../logic/core/rules.js';
import type { Runner } from '../logic/core/runner.js';
import type { ActionSource } from './events.js';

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
  /** Rule options that a visitor may choose inside the game, where the host left them unset. */
  readonly picks?: readonly (keyof G['schema'] & string)[];
  /** `clock` by default where the rules have one, and otherwise `turns`. */
  pace?(options: OptionsOf<G>): Pace;
  /** The options under which `load` continues a record, given those that the host set. By default, the record's own. */
  loadOptions?(recorded: OptionsOf<G>, given: Partial<OptionsOf<G>>): OptionsOf<G>;
  /** Throws `ActionError` where this source may not make this action. */
  guard?(world: G['world'], action: string, source: ActionSource): void;
  readonly opponent?: Opponent<G>;
}

/** The computer, where it has a side of its own. It thinks outside the rules, so a record holds only its moves. */
export interface Opponent<G extends GameTypes = GameTypes> {
  isToMove(world: G['world']): boolean;
  /** Calls `onMove` later, unless the function that it returns is called first. */
  think(runner: Runner<G>, onMove: (action: string) => void, prefersReducedMotion: boolean): () => void;
}

/** Plays `autoplay`. */
export interface Bot {
  /** Milliseconds between the picture catching up and the next question. */
  readonly pause: number;
  /** The next action, or null to be asked again at the next tick. */
  next(): string | null;
}

/** What a session asks of whatever shows its game. */
export interface Display<G extends GameTypes = GameTypes> {
  /**
   * Starts showing the next event or cue; the world may be several ahead. Returns the milliseconds to wait before
   * its DOM event fires and the next is shown. The wait is skipped where nothing can be seen.
   */
  show?(happening: Happening<G>): number | undefined;
  /** Folds two happenings of one type and one frame into one, or returns undefined to keep both. */
  merge?(earlier: Happening<G>, later: Happening<G>): Happening<G> | undefined;
  /** Before each tick of the visitor's game, for key repeat and held keys. */
  tick?(): void;
  /** True while ticks would change nothing, so that the loop can sleep. */
  resting?(): boolean;
  /** Called once for each game that `autoplay` plays. Without it, `autoplay` does nothing. */
  createBot?(): Bot;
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

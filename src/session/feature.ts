// The points at which a feature meets the core.
import type { ActionSource } from './events.js';
import type { Driver, Game, Plan } from './game.js';
import type { Settings } from './options.js';

/** What the next game is wanted for. */
export interface Request {
  /** Nobody pressed anything: the options or the host asked for it. */
  readonly isAutomatic?: boolean;
  /** An unfinished game is better than a new one. */
  readonly prefersUnfinished?: boolean;
}

/** What somebody is about to do with the game on the board. `look` is only to see it again. */
export type Attempt =
  | { readonly type: 'look' | 'resume' }
  | { readonly type: 'start'; retry(): void }
  | { readonly type: 'act'; readonly action: string; readonly source: ActionSource };

/**
 * What has just happened to a game.
 * - `put`, `leave`: it has come onto the board, or is about to go.
 * - `drop`: it is given up for good. `withdraw`: the same, and it is as if it had never been begun.
 * - `reveal`: it is in sight again.
 * - `options`: the page's new options are in force.
 */
export type Change =
  'put' | 'leave' | 'drop' | 'withdraw' | 'start' | 'pause' | 'action' | 'ticks' | 'end' | 'reveal' | 'options';

/** The page's new options, as they come into force. */
export interface OptionChange {
  /** The visitor's game. There is none before the first options. */
  readonly game?: Game;
  readonly before?: Settings;
  readonly settings: Settings;
  /** The game cannot go on under them. */
  readonly conflicts: boolean;
  /** The dealer deals for another player or board. */
  readonly isNewOwner: boolean;
  /** Games are now kept in another place: under another key, or for another owner. */
  readonly isMoved: boolean;
}

/** Features are asked in a fixed order, and each may leave out any point. */
export interface Feature {
  /** Amends the plan for the next game. */
  supply?(plan: Plan, request: Request): Plan | undefined;
  /** May put another game on the board first. Refuses an action by throwing `ActionError`, and all else with false. */
  admit?(attempt: Attempt, game: Game): false | undefined;
  /** Gives a game that has come onto the board its other mover. */
  drive?(game: Game): Driver | undefined;
  /** Hears of a change before the picture or the page does. */
  committed?(change: Change, game: Game): void;
  /** Takes up new options. Returns whether the game on the board must give way to another. */
  configure?(change: OptionChange): boolean;
}

// What a room's server and its pages say to each other, and the rules of a room that both apply.
import { ActionError, quote } from './errors.js';
import { tidy } from './option-types.js';
import type { Loose } from './options.js';
import type { Measure, Outcome } from './rules.js';
import type { Runner } from './runner.js';

export type RoomKind = 'turns' | 'race' | 'battle';

/** `hidden` is connected, with the page out of sight. */
export type Presence = 'here' | 'hidden' | 'gone';

/** An action, and the ticks that had passed before it. */
export type Step = readonly [tick: number, action: string];

/** The most that one message may play. */
export const MOST_STEPS = 100;
export const MOST_TICKS = 3600;

/** What is played in a room. It is fixed when the room is opened. */
export interface TableSetup {
  readonly kind: RoomKind;
  readonly game: string;
  readonly revision: number;
  /** Every side is `remote` in them. */
  readonly options: Loose;
  readonly fewest: number;
  readonly most: number;
  /** The game runs in ticks. */
  readonly isTimed: boolean;
  /** In seconds: each side's time for a game of turns, and what it gains with each turn. */
  readonly clock: { readonly time: number; readonly increment: number } | null;
  /** The seconds after which a player who has dropped out may be left behind. */
  readonly wait: number;
}

export interface SeatView {
  readonly id: number;
  readonly name: string;
  readonly presence: Presence;
  readonly wins: number;
  /** Has asked for the next game to begin. */
  readonly isReady: boolean;
  /** Of the player's tabs, the one that plays a timed game. */
  readonly tab: string;
}

/** One player's part in one game. */
export interface Entrant {
  readonly seat: number;
  readonly name: string;
  readonly side?: string;
  /** Milliseconds, as of `since` for the side to move. */
  readonly timeLeft?: number;
  readonly offersDraw?: boolean;
  /** Has finished or given up. */
  readonly isDone: boolean;
  /** In a race, how the player's own game ended. */
  readonly result?: { readonly outcome: Outcome; readonly measure: Measure | null } | null;
  /** In a race, from 1. */
  readonly place?: number;
  /** In a battle, the action that ends this player's game, and a tick at which that game was still going. */
  readonly ruling?: Step;
}

export interface RoundEnd {
  /** A seat's id. */
  readonly winner: number | null;
  readonly reason: string;
}

/** One game in a room. Times are the server's, in milliseconds since 1970. */
export interface RoundView {
  readonly number: number;
  readonly seed: string;
  readonly startsAt: number;
  readonly entrants: readonly Entrant[];
  /** The entrant to move, and when that clock began to run. */
  readonly turn?: { readonly entrant: number; readonly since: number | null };
  /** Play has begun in earnest, so no seat can be freed. */
  readonly isUnderWay: boolean;
  readonly end: RoundEnd | null;
}

export interface RoomView {
  /** The first is the inviter's. */
  readonly seats: readonly SeatView[];
  readonly round: RoundView | null;
}

/** How far a game has got: a figure, and where there is a finishing line, its place. */
export interface Progress {
  readonly value: number;
  readonly goal?: number;
  /** Where the lowest count wins, such as of moves, that count so far. */
  readonly spent?: number;
}

/** What has been added to a run: the one game of a round of turns, or one player's game in a race or a battle. */
export interface RunNews {
  readonly run: number;
  readonly steps: readonly Step[];
  readonly ticks: number;
  /** Actions that the server hands to the run's player, who plays them in order as they arrive. */
  readonly given: readonly string[];
  readonly progress?: Progress;
}

export interface Play {
  readonly type: 'play';
  readonly round: number;
  /** The number of steps before these, which makes it safe to send them twice. */
  readonly from: number;
  readonly steps: readonly Step[];
  readonly ticks: number;
}

/** What a seated player may ask for. */
export type Command =
  | Play
  | { readonly type: 'resign' | 'claim'; readonly round: number }
  | { readonly type: 'draw'; readonly round: number; readonly agrees: boolean }
  | { readonly type: 'ready' | 'leave' | 'take-over' }
  | { readonly type: 'free'; readonly seat: number }
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'sit'; readonly name: string };

export interface Hello {
  readonly type: 'hello';
  readonly player: string;
  readonly name: string;
  readonly tab: string;
  readonly isVisible: boolean;
}

export type PageMessage =
  Command | Hello | { readonly type: 'ping' } | { readonly type: 'look'; readonly isVisible: boolean };

export interface News {
  readonly type: 'news';
  readonly now: number;
  /** The id of the reader's seat. */
  readonly you: number | null;
  /** Only in the first news, whose runs are whole. */
  readonly setup?: TableSetup;
  /** Left out where it has not changed. */
  readonly room?: RoomView;
  readonly runs: readonly RunNews[];
  /** For each entrant, the time from which the others may claim the game. */
  readonly claims: readonly (number | null)[];
}

export interface Refused {
  readonly type: 'refused';
  readonly code: string;
  readonly message: string;
  /** The type of the message that was refused. Without it, the connection is closed. */
  readonly of?: string;
}

export type ServerMessage = News | Refused | { readonly type: 'pong'; readonly now: number };

/** In a battle the server hands these to a player. */
export const isGiven = (action: string): boolean => action.startsWith('garbage ');

/** Throws `ActionError` unless the player who has `side` may make this action in a room. */
export function checkOwnAction({ rules, world, options }: Runner, side: string | undefined, input: string): void {
  const action = tidy(input);
  const refuse = (problem: string, code: string) => new ActionError(`${quote(action)} is refused: ${problem}`, code);
  if (/^(ruling|rival|garbage) /.test(action) && (action.startsWith('ruling') || options.opponent === 'remote'))
    throw refuse('only the server plays it', 'not-allowed');
  if (!side || action === `resign ${side}`) return;
  if (rules.jointActions?.includes(action) || rules.sides?.some((other) => action === `resign ${other}`))
    throw refuse('it is not for one player in a room to decide', 'not-allowed');
  if (!world.ending && rules.turn?.(world) !== side) throw refuse(`${side} is not to move`, 'not-your-turn');
}

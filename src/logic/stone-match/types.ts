import type { Random } from '../core/random.js';
import type { GameTypes, World } from '../core/rules.js';
import type { Board } from './board.js';
import type { Goal } from './goals.js';
import type { Options, schema } from './options.js';
import type { Damage, Gain } from './quest.js';
import type { Wave } from './wave.js';

/** `delivered`, `stones` and `goals` are wins. `time` and `moves` name the limit that ran out first. */
export type StoneMatchReason = 'delivered' | 'stones' | 'goals' | 'time' | 'moves';

export interface StoneMatchStats {
  /** Stones that have vanished. */
  readonly cleared: number;
  /** Swaps made. */
  readonly moves: number;
  /** The most waves that one swap has caused. */
  readonly longestCascade: number;
  /** How often the board had no swap left and was reshuffled. */
  readonly shuffles: number;
  /** Time played. An untimed game has no clock, and stays at 0. */
  readonly seconds: number;
  /** Under quest rules only: 1 to 3 for a win, and otherwise 0. */
  readonly stars?: number;
}

export interface StoneMatchState extends StoneMatchStats {
  readonly rules: Options['rules'];
  /** The board, in the notation of the `position` option. */
  readonly position: string;
  /** The holes, frost and crates that are left, in the notation of the `layout` option. Tokens are in `position`. */
  readonly layout: string;
  /** The legal swaps, lower cell first. A finished game has none. */
  readonly swaps: readonly string[];
  /** The phone's cell. In a quest it is the first token's from the left, or empty. */
  readonly phone: string;
  /** How far the phone has still to fall. */
  readonly rowsLeft: number;
  /** The count that `cleared` must beat, or 0 where only delivery wins. */
  readonly goal: number;
  /** A quest's goals; empty under other rules. */
  readonly goals: readonly Goal[];
  /** Null without a swap limit. */
  readonly movesLeft: number | null;
  /** In seconds; null without a time limit. */
  readonly timeLeft: number | null;
}

/** One wave of stones has vanished. */
export interface StoneClearEvent {
  readonly type: 'stone-clear';
  /** Where they were, from a1 upwards and then column by column. */
  readonly cells: readonly string[];
  /** The kind of each, from 1 to 7; 0 for a prism. */
  readonly kinds: readonly number[];
  /** The wave's place in its cascade, from 1. */
  readonly cascade: number;
  /** The game's count so far, with this wave. */
  readonly cleared: number;
}

/** The board had no swap left, and was reshuffled around the phone. */
export interface StoneShuffleEvent {
  readonly type: 'stone-shuffle';
  /** The new board. */
  readonly position: string;
}

export type StoneMatchEvent = StoneClearEvent | StoneShuffleEvent;

export type StoneMatchCue =
  | { readonly type: 'swap'; readonly from: number; readonly to: number }
  | {
      readonly type: 'burst';
      readonly wave: Wave;
      readonly cascade: number;
      readonly points: number;
      readonly worn: Damage['worn'];
      readonly gains: readonly Gain[];
    }
  | { readonly type: 'fall'; readonly prizes: Wave['prizes']; readonly stones: Uint8Array }
  | { readonly type: 'rest'; readonly cleared: number }
  | {
      readonly type: 'collect';
      readonly cells: readonly number[];
      readonly points: number;
      readonly gains: readonly Gain[];
    }
  | { readonly type: 'goals-met' }
  /** The closing show has lit a stone, and with it this share of all that it will. */
  | { readonly type: 'light'; readonly cell: number; readonly stone: number; readonly share: number }
  | { readonly type: 'bonus'; readonly points: number }
  | { readonly type: 'deliver'; readonly points: number };

export interface StoneMatchWorld extends World<StoneMatchReason> {
  readonly options: Options;
  readonly random: Random;
  readonly board: Board;
  /** A quest has at least one, and other games none. The score is not counted in them. */
  readonly goals: Goal[];
  ticks: number;
  cleared: number;
  moves: number;
  longestCascade: number;
  shuffles: number;
}

export interface StoneMatchTypes extends GameTypes {
  name: 'stone-match';
  schema: typeof schema;
  world: StoneMatchWorld;
  state: StoneMatchState;
  stats: StoneMatchStats;
  event: StoneMatchEvent;
  cue: StoneMatchCue;
}

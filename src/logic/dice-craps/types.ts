import type { Values } from '../core/options.js';
import type { Random } from '../core/random.js';
import type { GameTypes, World } from '../core/rules.js';
import type { schema } from './options.js';

export type Dice = readonly [number, number];

/** What one roll did to one bet. */
export interface Settlement {
  readonly bet: string;
  readonly stake: number;
  /** `push` returns the stake, `move` sends a come bet to its number, and `off` spares a bet that was not working. */
  readonly result: 'win' | 'lose' | 'push' | 'move' | 'off';
  /** The chips won after commission, or minus the stake for a loss. */
  readonly net: number;
  /** Whether a fraction of a chip was rounded off the payout. */
  readonly rounded: boolean;
}

export interface PastRoll {
  readonly dice: Dice;
  /** How the roll ended a round, or null if it didn't. */
  readonly reason: RoundReason | null;
  /** The score that it left. */
  readonly score: number;
}

/** The chips and the puck: all that decides which bets are open. */
export interface Table {
  readonly rules: 'classic' | 'casino';
  /** The chips that are not on the table. */
  readonly bankroll: number;
  readonly point: number | null;
  /** The stake on each bet, by name. A come bet that has travelled is `come-N` or `dont-come-N`. */
  readonly bets: Readonly<Record<string, number>>;
  readonly maxBet: number;
}

export interface DiceCrapsStats {
  readonly rolls: number;
  /** Pass-line decisions so far. */
  readonly rounds: number;
  /** Rounds that the pass line won. */
  readonly wins: number;
  /** Rounds that the pass line lost. */
  readonly losses: number;
  /** The highest score of the sitting. */
  readonly peak: number;
  /** The score less the starting bankroll. */
  readonly net: number;
}

export interface DiceCrapsState extends Table, DiceCrapsStats {
  /** The last roll, or null before the first. */
  readonly dice: Dice | null;
  /** Under classic rules, the stake that a bare `roll` repeats. Under casino rules, the opening chip. */
  readonly stake: number;
  /** What the last roll did to each bet that it touched. */
  readonly settled: readonly Settlement[];
  /** The last 50 rolls, oldest first. */
  readonly history: readonly PastRoll[];
  /** Only in a lesson: the bets that must be made before the next roll. */
  readonly due?: readonly string[];
}

/** The dice have come to rest. */
export interface DiceRollEvent {
  readonly type: 'dice-roll';
  readonly dice: Dice;
  readonly total: number;
  /** The point after this roll, or null. */
  readonly point: number | null;
}

export type RoundReason = 'natural' | 'craps' | 'point-made' | 'seven-out';

/** The pass line is decided, whether or not the player had a bet on it. */
export interface RoundEndEvent {
  readonly type: 'round-end';
  /** For the pass line. */
  readonly outcome: 'win' | 'lose';
  readonly reason: RoundReason;
  /** The chips that are not on the table, once every bet is paid. */
  readonly bankroll: number;
}

export type DiceCrapsEvent = DiceRollEvent | RoundEndEvent;

/** The table as it stands after the player moved chips (`chips`) or the dealer did (`payout`). */
export interface TableCue {
  readonly type: 'chips' | 'payout';
  readonly state: DiceCrapsState;
}

type EndReason = 'broke' | 'target' | 'rounds' | 'cash-out' | 'lesson' | 'bet-missed' | 'bet-taken';

export interface DiceCrapsWorld extends World<EndReason>, Table {
  readonly options: Values<typeof schema>;
  readonly random: Random;
  readonly history: PastRoll[];
  bankroll: number;
  point: number | null;
  bets: Record<string, number>;
  stake: number;
  settled: Settlement[];
  /** The bets that the lesson needs on the table for the next roll. */
  lessonBets: string[];
  rolls: number;
  wins: number;
  losses: number;
  peak: number;
}

export interface DiceCrapsTypes extends GameTypes {
  name: 'dice-craps';
  schema: typeof schema;
  world: DiceCrapsWorld;
  state: DiceCrapsState;
  stats: DiceCrapsStats;
  event: DiceCrapsEvent;
  cue: TableCue;
}

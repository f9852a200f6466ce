import { isObject, type GameRecord } from '../logic/core/record.js';
import type { Dealt } from './dealer.js';
import type { Loose } from './options.js';
import type { Shape } from './store.js';

/** One saved game. Its earlier actions are in pages of their own, so that saving a move never writes them again. */
export interface SavedGame {
  /** The set-up of the element that it belongs to. */
  readonly slot: string;
  readonly id: string;
  /** Changes whenever the game does. */
  readonly stamp: string;
  readonly pages: number;
  readonly over: boolean;
  /** The date that it counts on, under `daily` or `tries`. */
  readonly day?: string;
  /** What it keeps of its deal, if a dealer dealt it. */
  readonly deal?: Dealt;
  /** With only the actions that follow the last page. */
  readonly record: GameRecord;
}

export interface StoredDay {
  /** The games that were begun. */
  tries: number;
  /** The best measure for each set of rule options. */
  readonly best: Record<string, number>;
  /** The days in a row, up to this one, that have a finished game. */
  streak: number;
}

/** What `persist` keeps for one tag and key, as JSON. */
export interface Stored {
  readonly format: 1;
  /** The highest measure for each set of rule options, and for races the lowest. */
  readonly best: Record<string, number>;
  readonly lowest: Record<string, number>;
  muted: boolean;
  choices: Loose;
  /** The latest first. */
  games: SavedGame[];
  /** A game without a slot, as the first release saves it. The first element that it fits moves it to `games`. */
  saved: GameRecord | null;
  /** The last few days that were played on, by date. */
  days: Record<string, StoredDay>;
  /** The same for each of a dealer's players, the latest last. */
  playerDays?: Record<string, Stored['days']>;
}

const isTable = (table: unknown) => isObject(table) && Object.values(table).every(Number.isFinite);

const areDays = (days: Stored['days']) =>
  isObject(days) && Object.values(days).every(({ best, ...tally }) => isTable(best) && isTable(tally));

/** Leaves the better of `value` and what the table has under `key`. */
export function keepBest(table: Record<string, number>, key: string, value: number, lowerIsBetter: boolean): void {
  table[key] = (lowerIsBetter ? Math.min : Math.max)(value, table[key] ?? value);
}

export const storedShape: Shape<Stored> = {
  empty: () => ({ format: 1, best: {}, lowest: {}, muted: false, choices: {}, games: [], saved: null, days: {} }),
  isSound: ({ best, lowest, muted, choices, saved, games, days, playerDays = {} }) =>
    [best, lowest].every(isTable) &&
    [days, ...Object.values(playerDays)].every(areDays) &&
    typeof muted === 'boolean' &&
    [choices, saved ?? {}, ...games.map(({ record }) => record)].every(isObject),
  restoreLost(stored, known) {
    for (const [key, value] of Object.entries(known.best)) keepBest(stored.best, key, value, false);
    for (const [key, value] of Object.entries(known.lowest)) keepBest(stored.lowest, key, value, true);
  },
};

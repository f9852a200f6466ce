import { MAX_SECONDS, TICKS_PER_SECOND, type GameTypes, type OptionsOf } from './rules.js';

export const RECORD_FORMAT = 1;
export const MAX_ACTIONS = 200_000;
export const MAX_TICKS = MAX_SECONDS * TICKS_PER_SECOND;

/** Plain JSON that reproduces a game. */
export interface GameRecord<G extends GameTypes = GameTypes> {
  readonly format: typeof RECORD_FORMAT;
  readonly game: G['name'];
  readonly revision: number;
  readonly seed: string;
  readonly options: OptionsOf<G>;
  /** Each action was made after `tick` ticks had passed. */
  readonly actions: readonly (readonly [tick: number, action: string])[];
  readonly ticks: number;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

import { isObject, type GameRecord } from '../../logic/core/record.js';
import type { Measure } from '../../logic/core/rules.js';
import type { Shape } from '../../session/store.js';

export interface KeptScore {
  readonly id: string;
  readonly day: string;
  readonly measure: Measure;
  /** The packed record. */
  replay?: string;
}

export interface Ticket {
  readonly ticket: string;
  readonly seed: string;
}

export interface KeptBoard {
  /** For the game that is under way. */
  open?: Ticket;
  unsent: { readonly ticket: string; readonly record: GameRecord }[];
  /** The id of the visitor's latest stored score. */
  latest?: string;
}

/** What all the score widgets of one site keep, as JSON. */
export interface Kept {
  readonly format: 1;
  /** This device's best games, by tag, `persist` key and rule options. The list that was added to last is last. */
  lists: Record<string, KeptScore[]>;
  player: string;
  name: string;
  /** By the board's address. */
  readonly boards: Record<string, KeptBoard>;
}

export const KEPT_NAME = 'arcade-elements:arcade-scores';

export const keptShape: Shape<Kept> = {
  empty: () => ({ format: 1, lists: {}, player: '', name: '', boards: {} }),
  isSound: ({ lists, player, name, boards }) =>
    [player, name].every((text) => typeof text === 'string') &&
    [lists, boards].every(isObject) &&
    Object.values(lists).every((list) => list.every(({ day, measure }) => Date.parse(day) && isObject(measure))) &&
    Object.values(boards).every(({ unsent }) => unsent.every(isObject)),
};

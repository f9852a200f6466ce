import type { CommonDetails, EventsOf } from '../../kit/widget/index.js';

export interface Details {
  /** A level was won, for the first time or again: what `game-over` gave, with the level's number from 1. */
  'level-complete': CommonDetails['game-over'] & { level: number; label: string; stars: number };
  /** The last level that was still to be won has been. `stars` is the total. */
  'levels-complete': { game: string; stars: number };
}

export type Events = EventsOf<Details>;

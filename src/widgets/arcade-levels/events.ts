import type { EventsOf } from '../../kit/events.js';
import type { GameRecord } from '../../logic/core/record.js';
import type { Result } from '../../logic/core/rules.js';

export interface Details {
  /** A level was won, for the first time or again: what `game-over` gave, with the level's number from 1. */
  'level-complete': Result & { record: GameRecord | null; level: number; label: string; stars: number };
  /** The last level that was still to be won has been. `stars` is the total. */
  'levels-complete': { game: string; stars: number };
}

export type Events = EventsOf<Details>;

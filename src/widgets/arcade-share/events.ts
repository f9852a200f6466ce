import type { EventsOf } from '../../kit/widget/index.js';

export interface Details {
  /** The visitor shared or copied a link. */
  'game-share': { game: string; text: string; url: string };
}

export type Events = EventsOf<Details>;

import type { EventsOf, Result } from '../../kit/widget/index.js';

export interface Details {
  /** The server has stored a score. `result` is the server's own. */
  'score-stored': { game: string; id: string; rank: number; result: Result };
}

export type Events = EventsOf<Details>;

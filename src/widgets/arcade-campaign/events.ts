import type { EventsOf, Result } from '../../kit/widget/index.js';

export interface Details {
  /** The server has stored a score. `result` is the server's own. */
  'score-stored': { game: string; id: string; rank: number; result: Result };
  /** The visitor has claimed these prizes, each as `{ id, label, code }`. A code that goes by mail is null. */
  'prize-claimed': { game: string; prizes: { id: string; label: string; code: string | null }[] };
}

export type Events = EventsOf<Details>;

import type { EventsOf } from '../../kit/widget/index.js';
import type { RoomPlayer, RoomStatus } from './players.js';

export interface Details {
  /** `status` or `players` changed. */
  'room-change': { status: RoomStatus | null; players: RoomPlayer[] };
}

export type Events = EventsOf<Details>;

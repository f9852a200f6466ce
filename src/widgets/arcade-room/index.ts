import { define } from '../../kit/widget/index.js';
import { ArcadeRoom } from './room.js';
import type { Events } from './events.js';
import './lang/zh.js';

define('arcade-room', ArcadeRoom);

export { ArcadeRoom };
export type { RoomPlayer, RoomStatus } from './players.js';

declare global {
  interface HTMLElementTagNameMap {
    'arcade-room': ArcadeRoom;
  }
  interface ArcadeWidgets {
    'arcade-room': Events;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}

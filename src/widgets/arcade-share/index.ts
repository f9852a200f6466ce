import type { Events } from './events.js';
import { ArcadeShare } from './share.js';
import './zh.js';
import './on-demand.js';

export { ArcadeShare };

declare global {
  interface HTMLElementTagNameMap {
    'arcade-share': ArcadeShare;
  }
  interface ArcadeWidgets {
    'arcade-share': Events;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}

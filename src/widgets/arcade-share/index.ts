import { define } from '../../kit/define.js';
import type { Events } from './events.js';
import { ArcadeShare } from './share.js';

export { ArcadeShare };

define('arcade-share', ArcadeShare);

declare global {
  interface HTMLElementTagNameMap {
    'arcade-share': ArcadeShare;
  }
  interface ArcadeWidgets {
    'arcade-share': Events;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}

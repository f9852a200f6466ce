import { define } from '../../kit/define.js';
import type { Events } from './events.js';
import { ArcadeScores } from './scores.js';

export { ArcadeScores };

define('arcade-scores', ArcadeScores);

declare global {
  interface HTMLElementTagNameMap {
    'arcade-scores': ArcadeScores;
  }
  interface ArcadeWidgets {
    'arcade-scores': Events;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}

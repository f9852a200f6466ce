import type { Events } from './events.js';
import { ArcadeScores } from './scores.js';
import './zh.js';
import './on-demand.js';

export { ArcadeScores };

declare global {
  interface HTMLElementTagNameMap {
    'arcade-scores': ArcadeScores;
  }
  interface ArcadeWidgets {
    'arcade-scores': Events;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}

import type { Events } from './events.js';
import { ArcadeLevel } from './level.js';
import { ArcadeLevels } from './levels.js';
import '../../kit/widget/levels/zh.js';
import './on-demand.js';

export { ArcadeLevel, ArcadeLevels };

declare global {
  interface HTMLElementTagNameMap {
    'arcade-level': ArcadeLevel;
    'arcade-levels': ArcadeLevels;
  }
  interface ArcadeWidgets {
    'arcade-level': object;
    'arcade-levels': Events;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}

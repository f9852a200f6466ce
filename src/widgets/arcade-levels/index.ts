import { define } from '../../kit/define.js';
import type { Events } from './events.js';
import { ArcadeLevel } from './level.js';
import { ArcadeLevels } from './levels.js';

export { ArcadeLevel, ArcadeLevels };

define('arcade-level', ArcadeLevel);
define('arcade-levels', ArcadeLevels);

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

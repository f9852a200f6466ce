import { defineGame } from '../../kit/define-game.js';
import { rules } from '../../logic/bounce-box/rules.js';
import type { BounceBoxTypes } from '../../logic/bounce-box/types.js';
import { messages } from './messages.js';
import { colors, settings, type BounceBoxElementTypes } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

/** Balls that bounce in a box, from one to 20,000, to grab and fling; or the game of keeping a football in the air. */
export const BounceBox = defineGame<BounceBoxElementTypes>({
  rules,
  settings,
  colors,
  messages,
  styles,
  createView,
  pace: (options) => (options.rules === 'juggle' ? 'clock' : 'toy'),
});
export type BounceBox = InstanceType<typeof BounceBox>;

declare global {
  interface HTMLElementTagNameMap {
    'bounce-box': BounceBox;
  }
  interface ArcadeGames {
    'bounce-box': BounceBoxTypes;
  }
}

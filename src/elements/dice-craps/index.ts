import { defineGame } from '../../kit/define-game.js';
import { rules } from '../../logic/dice-craps/rules.js';
import type { DiceCrapsTypes } from '../../logic/dice-craps/types.js';
import { messages } from './messages.js';
import { colors, settings, type DiceCrapsElementTypes } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

/**
 * Craps for play money: the pass line alone, or a full casino table that explains every bet.
 *
 * @csspart spot - The clear button over each betting spot.
 * @csspart rack - The row of chips.
 * @csspart chip - One chip in the rack.
 */
export const DiceCraps = defineGame<DiceCrapsElementTypes>({
  rules,
  settings,
  colors,
  messages,
  styles,
  createView,
  playerOptions: ['leaveUp'],
});
export type DiceCraps = InstanceType<typeof DiceCraps>;

declare global {
  interface HTMLElementTagNameMap {
    'dice-craps': DiceCraps;
  }
  interface ArcadeGames {
    'dice-craps': DiceCrapsTypes;
  }
}

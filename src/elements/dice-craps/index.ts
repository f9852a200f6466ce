import { defineGame } from '../../kit/define-game.js';
import { builtIn } from '../../kit/parts/part.js';
import type { DiceCrapsTypes } from '../../logic/dice-craps/types.js';
import * as bot from './bot.js';
import { definitionWith } from './definition.js';
import './zh.js';

/**
 * Craps for play money: the pass line alone, or a full casino table that explains every bet.
 *
 * @csspart spot - The clear button over each betting spot.
 * @csspart rack - The row of chips.
 * @csspart chip - One chip in the rack.
 */
export const DiceCraps = defineGame(definitionWith(builtIn(bot)));
export type DiceCraps = InstanceType<typeof DiceCraps>;

declare global {
  interface HTMLElementTagNameMap {
    'dice-craps': DiceCraps;
  }
  interface ArcadeGames {
    'dice-craps': DiceCrapsTypes;
  }
}

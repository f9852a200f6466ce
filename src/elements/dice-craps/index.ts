import { defineGame, type GameElement } from '../../kit/index.js';
import type { DiceCrapsTypes } from '../../logic/dice-craps/types.js';
import * as bot from './bot.js';
import { definitionWith } from './definition.js';
import { messages, type Text } from './messages.js';
import type { settings } from './settings.js';
import { zh } from './zh.js';

/**
 * Craps for play money: the pass line alone, or a full casino table that explains every bet.
 *
 * @csspart spot - The clear button over each betting spot.
 * @csspart net - The button that shows a roll's net result.
 * @csspart details - The list that it opens.
 * @csspart rack - The row of chips.
 * @csspart chip - One chip in the rack.
 */
export const DiceCraps: new () => DiceCraps = defineGame({
  ...definitionWith(() => bot),
  messages: { ...messages, zh },
});
export type DiceCraps = GameElement<DiceCrapsTypes, typeof settings, Text>;

declare global {
  interface HTMLElementTagNameMap {
    'dice-craps': DiceCraps;
  }
  interface ArcadeGames {
    'dice-craps': DiceCrapsTypes;
  }
}

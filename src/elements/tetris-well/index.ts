import { defineGame, type GameElement } from '../../kit/index.js';
import type { TetrisWellTypes } from '../../logic/tetris-well/types.js';
import * as bot from './bot.js';
import { definitionWith } from './definition.js';
import { messages, type Text } from './messages.js';
import type { settings } from './settings.js';
import { zh } from './zh.js';

/**
 * Falling pieces that fill lines in a well, alone or against the computer.
 *
 * @csspart tray - The label of the next pieces, the held piece or the level gauge.
 * @csspart figures - The live figures beside the well.
 */
export const TetrisWell: new () => TetrisWell = defineGame({
  ...definitionWith(() => bot),
  messages: { ...messages, zh },
});
export type TetrisWell = GameElement<TetrisWellTypes, typeof settings, Text>;

declare global {
  interface HTMLElementTagNameMap {
    'tetris-well': TetrisWell;
  }
  interface ArcadeGames {
    'tetris-well': TetrisWellTypes;
  }
}

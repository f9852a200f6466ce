import { defineGame } from '../../kit/define-game.js';
import { builtIn } from '../../kit/parts/part.js';
import type { TetrisWellTypes } from '../../logic/tetris-well/types.js';
import * as bot from './bot.js';
import { definitionWith } from './definition.js';
import './zh.js';

/**
 * Falling pieces that fill lines in a well, alone or against the computer.
 *
 * @csspart tray - The label of the next pieces, the held piece or the level gauge.
 * @csspart figures - The live figures beside the well.
 */
export const TetrisWell = defineGame(definitionWith(builtIn(bot)));
export type TetrisWell = InstanceType<typeof TetrisWell>;

declare global {
  interface HTMLElementTagNameMap {
    'tetris-well': TetrisWell;
  }
  interface ArcadeGames {
    'tetris-well': TetrisWellTypes;
  }
}

import { defineGame } from '../../kit/define-game.js';
import { rules } from '../../logic/tetris-well/rules.js';
import type { TetrisWellTypes } from '../../logic/tetris-well/types.js';
import { messages } from './messages.js';
import { colors, settings, type TetrisWellElementTypes } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

/**
 * Falling pieces that fill lines in a well, alone or against the computer.
 *
 * @csspart tray - The label of the next pieces, the held piece or the level gauge.
 * @csspart figures - The live figures beside the well.
 */
export const TetrisWell = defineGame<TetrisWellElementTypes>({
  rules,
  settings,
  colors,
  messages,
  styles,
  createView,
  playerOptions: ['ghost', 'palette', 'das', 'arr', 'softDrop'],
  picks: ['opponent'],
});
export type TetrisWell = InstanceType<typeof TetrisWell>;

declare global {
  interface HTMLElementTagNameMap {
    'tetris-well': TetrisWell;
  }
  interface ArcadeGames {
    'tetris-well': TetrisWellTypes;
  }
}

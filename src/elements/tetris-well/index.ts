import { arcadeElement, define } from '../../kit/element.js';
import { rules } from '../../logic/tetris-well/rules.js';
import type { TetrisWellTypes } from '../../logic/tetris-well/types.js';
import { messages } from './messages.js';
import { colors, settings, type TetrisWellElementTypes } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

/**
 * Falling pieces that fill lines in a well, under classic or modern rules.
 *
 * @csspart tray - The label of the next pieces, the held piece or the level gauge.
 * @cssprop --arcade-case - The panel around the well.
 */
export class TetrisWell extends arcadeElement<TetrisWellElementTypes>(
  { rules, settings, colors, messages, createView, pace: () => 'clock' },
  styles,
) {}

define('tetris-well', TetrisWell);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-well': TetrisWell;
  }
  interface ArcadeGames {
    'tetris-well': TetrisWellTypes;
  }
}

import { arcadeElement, define } from '../../kit/element.js';
import { rules } from '../../logic/wuzifei-board/rules.js';
import type { WuzifeiBoardTypes } from '../../logic/wuzifei-board/types.js';
import { messages } from './messages.js';
import { colors, settings, type WuzifeiBoardElementTypes } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

/**
 * Wuzifei, the Chinese folk game of sliding and capture: against the computer, at one screen, or over the host's connection.
 *
 * @csspart moves - The list of moves.
 */
export class WuzifeiBoard extends arcadeElement<WuzifeiBoardElementTypes>(
  { rules, settings, colors, messages, createView, picks: ['white', 'black', 'level'], keptOnLoad: ['white', 'black'], pace: () => 'turns' },
  styles,
) {}

define('wuzifei-board', WuzifeiBoard);

declare global {
  interface HTMLElementTagNameMap {
    'wuzifei-board': WuzifeiBoard;
  }
  interface ArcadeGames {
    'wuzifei-board': WuzifeiBoardTypes;
  }
}

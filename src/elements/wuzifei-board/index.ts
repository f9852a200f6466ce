import { defineGame } from '../../kit/define-game.js';
import { rules } from '../../logic/wuzifei-board/rules.js';
import type { WuzifeiBoardTypes } from '../../logic/wuzifei-board/types.js';
import { messages } from './messages.js';
import { guard, loadOptions } from './seats.js';
import { colors, settings, type WuzifeiBoardElementTypes } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

/**
 * Wuzifei, the Chinese folk game of sliding and capture: against the computer, at one screen, or over the host's connection.
 *
 * @csspart moves - The list of moves.
 * @csspart review - The graph of the engine's judgement, after a game.
 */
export const WuzifeiBoard = defineGame<WuzifeiBoardElementTypes>({
  rules,
  settings,
  colors,
  messages,
  styles,
  createView,
  playerOptions: ['orientation'],
  picks: ['white', 'black', 'level'],
  loadOptions,
  guard,
});
export type WuzifeiBoard = InstanceType<typeof WuzifeiBoard>;

declare global {
  interface HTMLElementTagNameMap {
    'wuzifei-board': WuzifeiBoard;
  }
  interface ArcadeGames {
    'wuzifei-board': WuzifeiBoardTypes;
  }
}

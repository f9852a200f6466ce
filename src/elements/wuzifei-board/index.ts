import { defineGame, type GameElement } from '../../kit/index.js';
import type { WuzifeiBoardTypes } from '../../logic/wuzifei-board/types.js';
import * as engine from './engine.js';
import { definitionWith } from './definition.js';
import { messages, type Text } from './messages.js';
import type { settings } from './settings.js';
import { zh } from './zh.js';

/**
 * Wuzifei, the Chinese folk game of sliding and capture: against the computer, at one screen, or over the host's connection.
 *
 * @csspart moves - The list of moves.
 * @csspart review - The graph of the engine's judgement, after a game.
 */
export const WuzifeiBoard: new () => WuzifeiBoard = defineGame({
  ...definitionWith(() => engine),
  messages: { ...messages, zh },
});
export type WuzifeiBoard = GameElement<WuzifeiBoardTypes, typeof settings, Text>;

declare global {
  interface HTMLElementTagNameMap {
    'wuzifei-board': WuzifeiBoard;
  }
  interface ArcadeGames {
    'wuzifei-board': WuzifeiBoardTypes;
  }
}

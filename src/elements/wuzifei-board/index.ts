import { defineGame } from '../../kit/define-game.js';
import { builtIn } from '../../kit/parts/part.js';
import type { WuzifeiBoardTypes } from '../../logic/wuzifei-board/types.js';
import * as engine from './engine.js';
import { definitionWith } from './definition.js';
import './zh.js';

/**
 * Wuzifei, the Chinese folk game of sliding and capture: against the computer, at one screen, or over the host's connection.
 *
 * @csspart moves - The list of moves.
 * @csspart review - The graph of the engine's judgement, after a game.
 */
export const WuzifeiBoard = defineGame(definitionWith(builtIn(engine)));
export type WuzifeiBoard = InstanceType<typeof WuzifeiBoard>;

declare global {
  interface HTMLElementTagNameMap {
    'wuzifei-board': WuzifeiBoard;
  }
  interface ArcadeGames {
    'wuzifei-board': WuzifeiBoardTypes;
  }
}

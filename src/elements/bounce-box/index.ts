import { defineGame } from '../../kit/define-game.js';
import { builtIn } from '../../kit/parts/part.js';
import type { BounceBoxTypes } from '../../logic/bounce-box/types.js';
import * as bot from './bot.js';
import { definitionWith } from './definition.js';
import './zh.js';

/** Balls that bounce in a box, from one to 20,000, to grab and fling; or the game of keeping a football in the air. */
export const BounceBox = defineGame(definitionWith(builtIn(bot)));
export type BounceBox = InstanceType<typeof BounceBox>;

declare global {
  interface HTMLElementTagNameMap {
    'bounce-box': BounceBox;
  }
  interface ArcadeGames {
    'bounce-box': BounceBoxTypes;
  }
}

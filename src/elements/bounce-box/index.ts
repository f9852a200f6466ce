import { defineGame, type GameElement } from '../../kit/index.js';
import type { BounceBoxTypes } from '../../logic/bounce-box/types.js';
import * as bot from './bot.js';
import { definitionWith } from './definition.js';
import { messages, type Text } from './messages.js';
import type { settings } from './settings.js';
import { zh } from './zh.js';

/** Balls that bounce in a box, from one to 20,000, to grab and fling; or the game of keeping a football in the air. */
export const BounceBox: new () => BounceBox = defineGame({
  ...definitionWith(() => bot),
  messages: { ...messages, zh },
});
export type BounceBox = GameElement<BounceBoxTypes, typeof settings, Text>;

declare global {
  interface HTMLElementTagNameMap {
    'bounce-box': BounceBox;
  }
  interface ArcadeGames {
    'bounce-box': BounceBoxTypes;
  }
}

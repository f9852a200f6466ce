import { defineGame, type GameElement } from '../../kit/index.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import { definition } from './definition.js';
import { messages, type Text } from './messages.js';
import type { settings } from './settings.js';
import { zh } from './zh.js';

/** Swap stones to line up three alike, and bring the phone down to the bottom row. */
export const StoneMatch: new () => StoneMatch = defineGame({ ...definition, messages: { ...messages, zh } });
export type StoneMatch = GameElement<StoneMatchTypes, typeof settings, Text>;

declare global {
  interface HTMLElementTagNameMap {
    'stone-match': StoneMatch;
  }
  interface ArcadeGames {
    'stone-match': StoneMatchTypes;
  }
}

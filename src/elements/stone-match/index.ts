import { defineGame } from '../../kit/define-game.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import { definition } from './definition.js';
import './zh.js';

/** Swap stones to line up three alike, and bring the phone down to the bottom row. */
export const StoneMatch = defineGame(definition);
export type StoneMatch = InstanceType<typeof StoneMatch>;

declare global {
  interface HTMLElementTagNameMap {
    'stone-match': StoneMatch;
  }
  interface ArcadeGames {
    'stone-match': StoneMatchTypes;
  }
}

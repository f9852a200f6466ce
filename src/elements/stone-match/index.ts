import { defineGame } from '../../kit/define-game.js';
import { rules } from '../../logic/stone-match/rules.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import { messages } from './messages.js';
import { colors, settings } from './settings.js';
import { styles } from './styles.js';
import type { StoneMatchElementTypes } from './types.js';
import { createView } from './view.js';

/** Swap stones to line up three alike, and bring the phone down to the bottom row. */
export const StoneMatch = defineGame<StoneMatchElementTypes>({
  rules,
  settings,
  colors,
  messages,
  styles,
  createView,
});
export type StoneMatch = InstanceType<typeof StoneMatch>;

declare global {
  interface HTMLElementTagNameMap {
    'stone-match': StoneMatch;
  }
  interface ArcadeGames {
    'stone-match': StoneMatchTypes;
  }
}

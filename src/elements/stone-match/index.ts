import { arcadeElement, define } from '../../kit/element.js';
import { rules } from '../../logic/stone-match/rules.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import { messages } from './messages.js';
import { colors, settings } from './settings.js';
import { styles } from './styles.js';
import type { StoneMatchElementTypes } from './types.js';
import { createView } from './view.js';

/** Swap stones to line up three alike, and bring the phone down to the bottom row. */
export class StoneMatch extends arcadeElement<StoneMatchElementTypes>(
  { rules, settings, colors, messages, createView, pace: (options) => (options.timeLimit ? 'clock' : 'turns') },
  styles,
) {}

define('stone-match', StoneMatch);

declare global {
  interface HTMLElementTagNameMap {
    'stone-match': StoneMatch;
  }
  interface ArcadeGames {
    'stone-match': StoneMatchTypes;
  }
}

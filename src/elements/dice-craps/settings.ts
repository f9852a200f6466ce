import type { Stage } from '../../kit/stage.js';
import type { ElementTypes } from '../../kit/view.js';
import type { DiceCrapsTypes } from '../../logic/dice-craps/types.js';
import type { Text } from './messages.js';

export const settings = {};

export const colors = {
  /** The cloth. */
  felt: 'light-dark(#12694a, #0f5540)',
  /** The lines and lettering on the cloth. */
  'felt-ink': '#f7f3e3',
  /** The numbers, the pass line and winnings. */
  'felt-accent': '#ffdf85',
  /** The table's wooden rail. */
  rail: '#5b3620',
  /** The faces of the dice. */
  'die-face': '#fffaec',
  /** The edges of the dice. */
  'die-outline': '#cfc5aa',
  /** The pips. */
  'die-pip': '#1f2026',
};

export interface DiceCrapsElementTypes extends ElementTypes {
  game: DiceCrapsTypes;
  settings: typeof settings;
  text: Text;
  color: keyof typeof colors;
}

export type CrapsStage = Stage<DiceCrapsElementTypes>;

import type { GameDefinition } from '../../kit/index.js';
import { rules } from '../../logic/stone-match/rules.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import type { Text } from './messages.js';
import { colors, settings } from './settings.js';
import { styles } from './styles.js';
import type { Color } from './types.js';
import { createView } from './view.js';

export const definition: GameDefinition<StoneMatchTypes, Color, typeof settings, Text> = {
  rules,
  settings,
  colors,
  styles,
  createView,
};

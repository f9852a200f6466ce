import type { Definition } from '../../kit/definition.js';
import { rules } from '../../logic/stone-match/rules.js';
import { messages } from './messages.js';
import { colors, settings } from './settings.js';
import { styles } from './styles.js';
import type { StoneMatchElementTypes } from './types.js';
import { createView } from './view.js';

export const definition: Definition<StoneMatchElementTypes> = {
  rules,
  settings,
  colors,
  messages,
  styles,
  createView,
};

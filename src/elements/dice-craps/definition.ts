import type { Definition } from '../../kit/definition.js';
import type { Part } from '../../kit/parts/part.js';
import { rules } from '../../logic/dice-craps/rules.js';
import type * as Bot from './bot.js';
import { messages } from './messages.js';
import { colors, settings, type DiceCrapsElementTypes } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

export const definitionWith = (bot: Part<typeof Bot>): Definition<DiceCrapsElementTypes> => ({
  rules,
  settings,
  colors,
  messages,
  styles,
  createView: (stage) => createView(stage, bot),
  playerOptions: ['leaveUp'],
});

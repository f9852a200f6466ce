import type { Definition } from '../../kit/definition.js';
import type { Part } from '../../kit/parts/part.js';
import { rules } from '../../logic/bounce-box/rules.js';
import type * as Bot from './bot.js';
import { messages } from './messages.js';
import { colors, settings, type BounceBoxElementTypes } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

export const definitionWith = (bot: Part<typeof Bot>): Definition<BounceBoxElementTypes> => ({
  rules,
  settings,
  colors,
  messages,
  styles,
  createView: (stage) => createView(stage, bot),
  pace: (options) => (options.rules === 'juggle' ? 'clock' : 'toy'),
});

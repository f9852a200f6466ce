import type { GameDefinition } from '../../kit/index.js';
import { rules } from '../../logic/dice-craps/rules.js';
import type { DiceCrapsTypes } from '../../logic/dice-craps/types.js';
import type * as Bot from './bot.js';
import type { Text } from './messages.js';
import { colors, settings, type Color } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

export const definitionWith = (
  bot: () => typeof Bot | undefined,
): GameDefinition<DiceCrapsTypes, Color, typeof settings, Text> => ({
  rules,
  settings,
  colors,
  styles,
  createView: (stage) => ({ ...createView(stage), createBot: () => bot()?.createBot(stage) }),
  playerOptions: ['leaveUp'],
});

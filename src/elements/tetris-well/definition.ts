import type { GameDefinition } from '../../kit/index.js';
import { rules } from '../../logic/tetris-well/rules.js';
import type { TetrisWellTypes } from '../../logic/tetris-well/types.js';
import type * as Bot from './bot.js';
import type { Text } from './messages.js';
import { colors, settings, type Color } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

export const definitionWith = (
  bot: () => typeof Bot | undefined,
): GameDefinition<TetrisWellTypes, Color, typeof settings, Text> => ({
  rules,
  settings,
  colors,
  styles,
  createView: (stage) => ({ ...createView(stage), createBot: () => bot()?.createBot(stage) }),
  playerOptions: ['ghost', 'palette', 'das', 'arr', 'softDrop'],
  picks: ['opponent'],
});

import type { GameDefinition } from '../../kit/index.js';
import { rules } from '../../logic/bounce-box/rules.js';
import type { BounceBoxTypes } from '../../logic/bounce-box/types.js';
import type * as Bot from './bot.js';
import type { Text } from './messages.js';
import { colors, settings, type Color } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

export const definitionWith = (
  bot: () => typeof Bot | undefined,
): GameDefinition<BounceBoxTypes, Color, typeof settings, Text> => ({
  rules,
  settings,
  colors,
  styles,
  createView: (stage) => ({ ...createView(stage), createBot: () => bot()?.createBot(stage) }),
  pace: (options) => (options.rules === 'juggle' ? 'clock' : 'toy'),
  isResting: ({ solver, hand, options }) => solver?.awake === 0 && !hand && !options.timeLimit,
  merge: (earlier, later) =>
    earlier.type === 'ball-bounce' && later.type === 'ball-bounce'
      ? { ...later, count: earlier.count + later.count }
      : undefined,
});

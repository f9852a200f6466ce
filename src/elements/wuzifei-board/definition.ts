import type { GameDefinition } from '../../kit/index.js';
import { rules } from '../../logic/wuzifei-board/rules.js';
import type { WuzifeiBoardTypes } from '../../logic/wuzifei-board/types.js';
import type { Engine } from './computer.js';
import type { Text } from './messages.js';
import { colors, settings, type Color } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

export const definitionWith = (engine: Engine): GameDefinition<WuzifeiBoardTypes, Color, typeof settings, Text> => ({
  rules,
  settings,
  colors,
  styles,
  createView: (stage) => createView(stage, engine),
  playerOptions: ['orientation'],
  picks: ['level'],
});

import type { Definition } from '../../kit/definition.js';
import type { Part } from '../../kit/parts/part.js';
import { rules } from '../../logic/wuzifei-board/rules.js';
import { computer } from './computer.js';
import type * as Engine from './engine.js';
import { messages } from './messages.js';
import { guard, loadOptions } from './seats.js';
import { colors, settings, type WuzifeiBoardElementTypes } from './settings.js';
import { styles } from './styles.js';
import { createView } from './view.js';

export const definitionWith = (engine: Part<typeof Engine>): Definition<WuzifeiBoardElementTypes> => ({
  rules,
  settings,
  colors,
  messages,
  styles,
  createView: (stage) => createView(stage, engine),
  playerOptions: ['orientation'],
  picks: ['white', 'black', 'level'],
  loadOptions,
  guard,
  opponent: computer(engine),
});

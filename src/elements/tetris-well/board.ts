import type { FirstBoard } from '../../kit/index.js';
import { rules } from '../../logic/tetris-well/rules.js';
import type { TetrisWellTypes } from '../../logic/tetris-well/types.js';
import { hasWideRoom, layoutOf } from './layout.js';
import { createPainter } from './painter.js';
import { colors, settings, type Color } from './settings.js';

export const board: FirstBoard<TetrisWellTypes, Color, typeof settings> = {
  rules,
  settings,
  colors,
  backdrop: 'case',
  size: (stage, room) => layoutOf(stage.world, hasWideRoom(stage, room)),
  paint: (stage, context) => createPainter(stage).paint(context),
};

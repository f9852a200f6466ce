import type { Board } from '../../kit/first-board/board.js';
import { rules } from '../../logic/tetris-well/rules.js';
import { hasWideRoom, layoutOf } from './layout.js';
import { createPainter } from './painter.js';
import { colors, settings, type TetrisWellElementTypes } from './settings.js';

export const board: Board<TetrisWellElementTypes> = {
  rules,
  settings,
  colors,
  backdrop: 'case',
  size: (stage, room) => layoutOf(stage.world, hasWideRoom(stage, room)),
  paint: (stage, context) => createPainter(stage).paint(context),
};

import type { Board } from '../../kit/first-board/board.js';
import { rules } from '../../logic/wuzifei-board/rules.js';
import { BOARD } from './layout.js';
import { paintScene } from './painter.js';
import { colors, settings, type WuzifeiBoardElementTypes } from './settings.js';

export const board: Board<WuzifeiBoardElementTypes> = {
  rules,
  settings,
  colors,
  size: () => BOARD,
  paint: (stage, context) => paintScene(context, stage, { position: stage.world.position }),
};

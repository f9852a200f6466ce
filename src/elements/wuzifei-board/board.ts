import type { FirstBoard } from '../../kit/index.js';
import { rules } from '../../logic/wuzifei-board/rules.js';
import type { WuzifeiBoardTypes } from '../../logic/wuzifei-board/types.js';
import { BOARD } from './layout.js';
import { paintScene } from './painter.js';
import { colors, settings, type Color } from './settings.js';

export const board: FirstBoard<WuzifeiBoardTypes, Color, typeof settings> = {
  rules,
  settings,
  colors,
  size: () => BOARD,
  paint: (stage, context) => paintScene(context, stage, { position: stage.world.position }),
};

import type { Board } from '../../kit/first-board/board.js';
import { rules } from '../../logic/bounce-box/rules.js';
import { createCrowd } from './crowd.js';
import { boardSize, paint, stillPicture } from './painter.js';
import { colors, settings, type BounceBoxElementTypes } from './settings.js';

export const board: Board<BounceBoxElementTypes> = {
  rules,
  settings,
  colors,
  size: boardSize,
  paint: (stage, context) => paint(context, stage, stillPicture(), createCrowd(stage)),
};

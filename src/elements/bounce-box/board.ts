import type { FirstBoard } from '../../kit/index.js';
import { rules } from '../../logic/bounce-box/rules.js';
import type { BounceBoxTypes } from '../../logic/bounce-box/types.js';
import { createCrowd } from './crowd.js';
import { boardSize, paint, stillPicture } from './painter.js';
import { colors, settings, type Color } from './settings.js';

export const board: FirstBoard<BounceBoxTypes, Color, typeof settings> = {
  rules,
  settings,
  colors,
  size: boardSize,
  paint: (stage, context) => paint(context, stage, stillPicture(), createCrowd(stage)),
};

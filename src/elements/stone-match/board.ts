import type { FirstBoard } from '../../kit/index.js';
import { rules } from '../../logic/stone-match/rules.js';
import type { StoneMatchTypes } from '../../logic/stone-match/types.js';
import { paint } from './painter.js';
import { boardSize, sceneOf } from './scene.js';
import { colors, settings } from './settings.js';
import type { Color } from './types.js';

export const board: FirstBoard<StoneMatchTypes, Color, typeof settings> = {
  rules,
  settings,
  colors,
  size: boardSize,
  paint: (stage, context) => paint(stage, sceneOf(stage.world), context),
};

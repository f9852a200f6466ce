import type { Board } from '../../kit/first-board/board.js';
import { rules } from '../../logic/stone-match/rules.js';
import { paint } from './painter.js';
import { boardSize, sceneOf } from './scene.js';
import { colors, settings } from './settings.js';
import type { StoneMatchElementTypes } from './types.js';

export const board: Board<StoneMatchElementTypes> = {
  rules,
  settings,
  colors,
  size: boardSize,
  paint: (stage, context) => paint(stage, sceneOf(stage.world), context),
};

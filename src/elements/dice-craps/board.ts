import type { FirstBoard } from '../../kit/index.js';
import { rules } from '../../logic/dice-craps/rules.js';
import type { DiceCrapsTypes } from '../../logic/dice-craps/types.js';
import { clothWords } from './cloth-words.js';
import { boardSize } from './layout.js';
import { paint } from './painter.js';
import { isCasino, openingScene } from './scene.js';
import { colors, settings, type Color } from './settings.js';

export const board: FirstBoard<DiceCrapsTypes, Color, typeof settings> = {
  rules,
  settings,
  colors,
  messages: { en: clothWords },
  size: (stage, room) => boardSize(isCasino(stage), room),
  paint: (stage, context) => paint(context, stage, openingScene(rules.state(stage.world))),
};

import type { Board } from '../../kit/first-board/board.js';
import { rules } from '../../logic/dice-craps/rules.js';
import { boardSize } from './layout.js';
import { messages } from './messages.js';
import { paint } from './painter.js';
import { isCasino, openingScene } from './scene.js';
import { colors, settings, type DiceCrapsElementTypes } from './settings.js';

export const board: Board<DiceCrapsElementTypes> = {
  rules,
  settings,
  colors,
  messages,
  size: (stage, room) => boardSize(isCasino(stage), room),
  paint: (stage, context) => paint(context, stage, openingScene(rules.state(stage.world))),
};

// The build writes this file from the folders.
import type { GameTypes, Rules } from './core/rules.js';
import { rules as bounceBox } from './bounce-box/rules.js';
import type { BounceBoxTypes } from './bounce-box/types.js';
import { rules as diceCraps } from './dice-craps/rules.js';
import type { DiceCrapsTypes } from './dice-craps/types.js';
import { rules as stoneMatch } from './stone-match/rules.js';
import type { StoneMatchTypes } from './stone-match/types.js';
import { rules as tetrisWell } from './tetris-well/rules.js';
import type { TetrisWellTypes } from './tetris-well/types.js';
import { rules as wuzifeiBoard } from './wuzifei-board/rules.js';
import type { WuzifeiBoardTypes } from './wuzifei-board/types.js';

export interface Games {
  'bounce-box': BounceBoxTypes;
  'dice-craps': DiceCrapsTypes;
  'stone-match': StoneMatchTypes;
  'tetris-well': TetrisWellTypes;
  'wuzifei-board': WuzifeiBoardTypes;
}

export const games = [
  bounceBox,
  diceCraps,
  stoneMatch,
  tetrisWell,
  wuzifeiBoard,
] as unknown as readonly Rules<GameTypes>[];

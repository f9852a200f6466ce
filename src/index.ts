export { BounceBox } from './elements/bounce-box/index.js';
export { DiceCraps } from './elements/dice-craps/index.js';
export { StoneMatch } from './elements/stone-match/index.js';
export { TetrisWell } from './elements/tetris-well/index.js';
export { WuzifeiBoard } from './elements/wuzifei-board/index.js';

export type { ActionSource, ErrorCode, PauseReason, Status } from './kit/events.js';
export type { GameRecord } from './logic/core/record.js';
export type { Outcome, Result } from './logic/core/rules.js';

export { planPiece } from './bot.js';
export type { Kind, Piece, Shape, Spin } from './pieces.js';
export type { Action, LevelUpEvent, LineClearEvent, TetrisWellEvent, TetrisWellState, TetrisWellStats } from './types.js';

export { planPiece } from './bot.js';
export type { TetrisWellEvent, TetrisWellState, TetrisWellStats } from './types.js';

export { planPiece } from './bot.js';
export type { OpponentState, TetrisWellEvent, TetrisWellState, TetrisWellStats } from './types.js';

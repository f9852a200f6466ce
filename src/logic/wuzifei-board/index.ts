export { bestMove, type BestMoveOptions } from './bot.js';
export type { Side } from './board.js';
export type { Level, Seat } from './options.js';
export type { PieceCapture, PieceMove, WuzifeiEvent, WuzifeiReason, WuzifeiState, WuzifeiStats } from './types.js';

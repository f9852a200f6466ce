export { bestMove, type BestMoveOptions } from './bot.js';
export type { WuzifeiBoardEvent, WuzifeiBoardState, WuzifeiBoardStats } from './types.js';

export { chooseAction } from './bot.js';
export type { BallBounceEvent, BounceBoxEvent, BounceBoxReason, BounceBoxState, BounceBoxStats, Wall } from './types.js';

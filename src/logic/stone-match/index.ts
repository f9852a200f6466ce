export { chooseSwap } from './bot.js';
export type { StoneClearEvent, StoneMatchEvent, StoneMatchReason, StoneMatchState, StoneMatchStats, StoneShuffleEvent } from './types.js';

export { chooseAction } from './bot.js';
export type { Goal } from './goals.js';
export type { StoneMatchEvent, StoneMatchState, StoneMatchStats } from './types.js';

export { chooseAction } from './bot.js';
export type { StoneMatchEvent, StoneMatchState, StoneMatchStats } from './types.js';

export { chooseAction } from './bot.js';
export type { BounceBoxEvent, BounceBoxState, BounceBoxStats } from './types.js';

export { chooseAction } from './bot.js';
export type { DiceCrapsEvent, DiceCrapsState, DiceCrapsStats } from './types.js';

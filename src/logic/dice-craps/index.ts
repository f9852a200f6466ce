export { chooseAction } from './bot.js';
export type { Dice, DiceCrapsState, DiceCrapsStats, DiceRollEvent, PastRoll, RoundEndEvent, RoundReason, Settlement } from './types.js';

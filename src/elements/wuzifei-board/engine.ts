// The search is the largest piece of the game, and nothing needs it before the first move.
export { think } from '../../logic/wuzifei-board/bot.js';
export { hint } from '../../logic/wuzifei-board/hint.js';
export { review } from '../../logic/wuzifei-board/review.js';

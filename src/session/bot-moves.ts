import { TICKS_PER_SECOND } from '../logic/core/rules.js';
import type { Driver } from './game.js';
import type { Bot } from './spec.js';

/** Asks `bot` whenever the picture has stood still for its pause. */
export function botMoves(bot: Bot): Required<Driver>['nextMoves'] {
  let idleTicks = 0;
  return (busy) => {
    idleTicks = busy ? 0 : idleTicks + 1;
    const action = !busy && idleTicks * 1000 >= bot.pause * TICKS_PER_SECOND ? bot.next() : null;
    if (action === null) return [];
    idleTicks = 0;
    return [action];
  };
}

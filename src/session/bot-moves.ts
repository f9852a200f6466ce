import { TICKS_PER_SECOND } from '../logic/core/rules.js';
import type { Driver } from './game.js';
import type { Bot } from './spec.js';

/** Asks the bot whenever the picture has stood still for its pause. `make` is called until it gives one. */
export function botMoves(make: () => Bot | undefined): Required<Driver>['nextMoves'] {
  let bot: Bot | undefined;
  let idleTicks = 0;
  return (busy) => {
    bot ??= make();
    idleTicks = busy ? 0 : idleTicks + 1;
    const action = bot && !busy && idleTicks * 1000 >= bot.pause * TICKS_PER_SECOND ? bot.next() : null;
    if (action === null) return [];
    idleTicks = 0;
    return [action];
  };
}

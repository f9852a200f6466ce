import { TICKS_PER_SECOND } from '../logic/core/rules.js';
import type { Bot } from './spec.js';

/** The actions to play in the visitor's place before the next tick. `busy` tells that the picture has not caught up. */
export type NextMoves = (busy: boolean) => string[];

/** Asks `bot` whenever the picture has stood still for its pause. */
export function botMoves(bot: Bot): NextMoves {
  let idleTicks = 0;
  return (busy) => {
    idleTicks = busy ? 0 : idleTicks + 1;
    const action = !busy && idleTicks * 1000 >= bot.pause * TICKS_PER_SECOND ? bot.next() : null;
    if (action === null) return [];
    idleTicks = 0;
    return [action];
  };
}

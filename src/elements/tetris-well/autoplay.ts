import type { Bot } from '../../kit/view.js';
import { planPiece } from '../../logic/tetris-well/bot.js';
import { rules } from '../../logic/tetris-well/rules.js';
import type { WellStage } from './settings.js';

const MOVE_TICKS = 6;
const DROP_TICKS = 10;

/** Plays at a pace that can be followed, but hurries its moves when the fall is faster than they are. */
export function createBot(stage: WellStage): Bot {
  let wait = DROP_TICKS;
  return {
    pause: 0,
    next() {
      if (--wait > 0) return null;
      const { world } = stage;
      const [action, following] = planPiece(rules.state(world));
      wait = following === 'drop' ? DROP_TICKS : Math.min(MOVE_TICKS, world.ticksPerRow);
      return action;
    },
  };
}

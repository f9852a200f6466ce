import type { Bot } from '../../kit/index.js';
import { planPiece } from '../../logic/tetris-well/bot.js';
import { createPlayer } from '../../logic/tetris-well/opponent/player.js';
import { rules } from '../../logic/tetris-well/rules.js';
import type { Action } from '../../logic/tetris-well/types.js';
import type { WellStage } from './settings.js';

const MOVE_TICKS = 6;
const DROP_TICKS = 10;
/** In a match, the visitor's side is played as an opponent of this level would play it. */
const MATCH_LEVEL = 4;

/** Plays at a pace that can be followed, but hurries its moves when the fall is faster than they are. */
export function createBot({ world }: WellStage): Bot {
  if (world.opponent) return { pause: 0, next: createPlayer(world, MATCH_LEVEL, world.random.stream('autoplay')) };
  let plan: Action[] = [];
  let plannedPieces = -1;
  let plannedRow = 0;
  let waited = 0;
  return {
    pause: 0,
    next() {
      const { piece, pieces, board, ticksPerRow } = world;
      // A plan holds while the piece is above the stack; among the bricks, each fall may block it.
      if (pieces !== plannedPieces || (piece.y < plannedRow && piece.y <= board.length)) {
        plan = planPiece(rules.state(world));
        plannedPieces = pieces;
        plannedRow = piece.y;
      }
      if (++waited < (plan[0] === 'drop' ? DROP_TICKS : Math.min(MOVE_TICKS, ticksPerRow))) return null;
      waited = 0;
      return plan.shift() ?? null;
    },
  };
}

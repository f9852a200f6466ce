import { Random } from '../../../src/logic/core/random.js';
import { actOn, createSide } from '../../../src/logic/tetris-well/side.js';
import { ACTIONS } from '../../../src/logic/tetris-well/types.js';

/** Whether the pieces that are left have enough bricks to fill the lines that are left. */
function mayWin({ board, options, columns, lines, pieces }) {
  const gaps = [...board.map((row) => row.split('.').length - 1), ...Array(4).fill(columns)].sort((a, b) => a - b);
  const needed = gaps.slice(0, Math.max(0, options.lines - lines)).reduce((sum, gap) => sum + gap, 0);
  return needed <= 4 * (options.pieceLimit - pieces);
}

const keyOf = ({ board, piece, hold, canHold, queue, lastTurn, lessonLeft, streak, pieces }) =>
  `${board} ${Object.values(piece)} ${hold} ${canHold} ${queue[0].kind} ${streak} ${pieces} ${lessonLeft} ${
    lessonLeft?.includes('turn') && lastTurn
  }`;

/** The actions of a shortest game to each way of winning a puzzle for lines, without the forbidden ones. `down` stands for the fall. */
export function winsOf(options, forbidden = []) {
  const allowed = ACTIONS.filter((action) => !forbidden.includes(action));
  const [seen, wins] = [new Set(), []];
  const positions = [[createSide(options, new Random('search')), '']];
  for (const [before, path] of positions) {
    for (const action of allowed) {
      const world = { ...before, queue: [...before.queue] };
      actOn(world, action, undefined);
      const isLost = world.ending ? world.ending.outcome !== 'win' : action === 'drop' && !mayWin(world);
      if (isLost || seen.size === seen.add(keyOf(world)).size) continue;
      if (world.ending) wins.push(`${path}${action}`);
      else positions.push([world, `${path}${action} `]);
    }
  }
  return wins;
}

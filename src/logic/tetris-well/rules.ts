import { defineRules } from '../core/define-rules.js';
import { BY_SCORE, TICKS_PER_SECOND } from '../core/rules.js';
import { waitingLines } from './garbage.js';
import { check, isRace, schema } from './options.js';
import { actOn, createSide, tickSide } from './side.js';
import type { TetrisWellState, TetrisWellStats, TetrisWellTypes, TetrisWellWorld } from './types.js';
import { actInMatch, createOpponent, opponentState, tickMatch } from './versus.js';

function stats({ lines, level, pieces, ticks, attack, opponent }: TetrisWellWorld): TetrisWellStats {
  const seconds = ticks / TICKS_PER_SECOND;
  return { lines, level, pieces, seconds, piecesPerSecond: seconds && pieces / seconds, ...(opponent && { attack }) };
}

function state(world: TetrisWellWorld): TetrisWellState {
  const { rules, columns, rows, target, lines, timeLimit } = world.options;
  const figures = stats(world);
  return {
    rules,
    columns,
    rows,
    board: [...world.board],
    piece: { ...world.piece },
    next: world.queue.slice(0, world.ruleSet.previews).map((shape) => ({ ...shape })),
    hold: world.hold,
    canHold: world.canHold,
    score: world.score,
    ...figures,
    target,
    linesLeft: lines ? Math.max(0, lines - world.lines) : null,
    timeLeft: timeLimit ? Math.max(0, timeLimit - figures.seconds) : null,
    attack: world.attack,
    incoming: waitingLines(world),
    garbageLeft: world.garbageLeft,
    opponent: opponentState(world),
  };
}

export const rules = defineRules<TetrisWellTypes>({
  name: 'tetris-well',
  revision: 1,
  options: schema,
  events: ['line-clear', 'level-up'],
  check,
  create({ options, random, end }) {
    const world: TetrisWellWorld = createSide(options, random);
    if (options.opponent) world.opponent = createOpponent(options, options.opponent, random);
    // A prepared board may leave the first piece no room.
    if (world.ending) end(world.ending.outcome, world.ending.reason);
    return world;
  },
  act(world, action, { tell: emit }) {
    if (world.opponent) actInMatch(world, world.opponent, action, emit);
    else actOn(world, action, emit);
  },
  hasClock: () => true,
  tick(world, { tell: emit }) {
    tickSide(world, emit);
    if (world.opponent) tickMatch(world, world.opponent, emit);
  },
  ranking: (options) => (isRace(options) ? { name: 'seconds', lowerIsBetter: true } : BY_SCORE),
  state,
  stats,
});

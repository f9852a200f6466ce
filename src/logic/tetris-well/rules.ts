import { ActionError, quote } from '../core/errors.js';
import type { Random } from '../core/random.js';
import { TICKS_PER_SECOND, type Emit, type Rules } from '../core/rules.js';
import { boardOf, pieceOf } from './notation.js';
import { check, schema, type Options } from './options.js';
import type { Kind } from './pieces.js';
import { addPoints, begin, end, enter, isGrounded, lock, lower, refill, steerTo, takeNext } from './play.js';
import { RULE_SETS } from './rule-sets.js';
import { ACTIONS, type TetrisWellState, type TetrisWellStats, type TetrisWellTypes, type TetrisWellWorld } from './types.js';
import { shifted } from './well.js';

function create(options: Options, random: Random): TetrisWellWorld {
  const { columns, rows, level } = options;
  const ruleSet = RULE_SETS[options.rules];
  // Without a prepared piece this one only holds the place of the first that is dealt.
  const piece = pieceOf(options.piece ?? 'O 0 0 0');
  const world: TetrisWellWorld = {
    options,
    ruleSet,
    random,
    columns,
    rows,
    board: boardOf(options.board),
    piece,
    restRow: 0,
    queue: [...(options.queue ?? '')].map((kind) => ({ kind: kind as Kind, rotation: 0 })),
    hold: null,
    canHold: ruleSet.hasHold,
    score: 0,
    lines: 0,
    level,
    pieces: 0,
    ticks: 0,
    ticksPerRow: ruleSet.ticksPerRow(level),
    fallTicks: 0,
    groundTicks: 0,
    renewals: 0,
    lowestRow: 0,
    streak: 0,
    wasDifficult: false,
    ending: null,
  };
  refill(world);
  if (options.piece) begin(world, piece);
  else enter(world, takeNext(world));
  return world;
}

function act(world: TetrisWellWorld, action: string, emit: Emit<TetrisWellTypes>): string {
  const { piece, ruleSet } = world;
  switch (action) {
    case 'left':
    case 'right':
    case 'cw':
    case 'ccw': {
      const isTurn = action === 'cw' || action === 'ccw';
      const direction = action === 'right' || action === 'cw' ? 1 : -1;
      const moved = isTurn ? ruleSet.turn(world, piece, direction) : shifted(world, piece, direction, 0);
      if (!moved) break;
      steerTo(world, moved);
      emit?.({ type: isTurn ? 'turn' : 'shift' });
      break;
    }
    case 'down':
      if (!lower(world, 1)) break;
      world.fallTicks = 0;
      addPoints(world, ruleSet.dropPoints);
      break;
    case 'drop': {
      const fall = lower(world, Infinity);
      addPoints(world, 2 * ruleSet.dropPoints * fall);
      lock(world, fall, emit);
      break;
    }
    case 'hold':
      if (!world.canHold) break;
      enter(world, world.hold ? { kind: world.hold, rotation: 0 } : takeNext(world));
      world.hold = piece.kind;
      world.canHold = false;
      emit?.({ type: 'hold' });
      break;
    default:
      throw new ActionError(`An action must be one of ${ACTIONS.join(', ')}, not ${quote(action)}`);
  }
  return action;
}

function applyGravity(world: TetrisWellWorld, emit: Emit<TetrisWellTypes>): void {
  const { lockDelay } = world.ruleSet;
  if (lockDelay && isGrounded(world)) {
    if (++world.groundTicks >= lockDelay) lock(world, 0, emit);
    return;
  }
  if (++world.fallTicks < world.ticksPerRow) return;
  const rows = Math.floor(world.fallTicks / world.ticksPerRow);
  world.fallTicks -= rows * world.ticksPerRow;
  if (!lower(world, rows)) lock(world, 0, emit);
}

function tick(world: TetrisWellWorld, emit: Emit<TetrisWellTypes>): void {
  const { timeLimit } = world.options;
  world.ticks++;
  applyGravity(world, emit);
  if (timeLimit && world.ticks / TICKS_PER_SECOND >= timeLimit) end(world, 'time');
}

function stats({ lines, level, pieces, ticks }: TetrisWellWorld): TetrisWellStats {
  const seconds = ticks / TICKS_PER_SECOND;
  return { lines, level, pieces, seconds, piecesPerSecond: seconds && pieces / seconds };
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
  };
}

export const rules: Rules<TetrisWellTypes> = {
  name: 'tetris-well',
  revision: 1,
  schema,
  events: ['line-clear', 'level-up'],
  check,
  create,
  act,
  hasClock: () => true,
  tick,
  state,
  stats,
};

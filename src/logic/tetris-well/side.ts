import { ActionError, quote } from '../core/errors.js';
import type { Random } from '../core/random.js';
import { TICKS_PER_SECOND, type Emit } from '../core/rules.js';
import { bury } from './garbage.js';
import { boardOf, pieceOf } from './notation.js';
import type { Options } from './options.js';
import type { Kind } from './pieces.js';
import { addPoints, begin, end, enter, isGrounded, lock, lower, refill, steerTo, takeNext } from './play.js';
import { RULE_SETS } from './rule-sets.js';
import { ACTIONS, type Side, type TetrisWellTypes } from './types.js';
import { shifted } from './well.js';

const TURNS = { cw: 1, ccw: -1, flip: 2 } as const;

export function createSide(options: Options, random: Random): Side {
  const { columns, rows, level } = options;
  const ruleSet = RULE_SETS[options.rules];
  // Without a prepared piece this one only holds the place of the first that is drawn.
  const piece = pieceOf(options.piece ?? 'O 0 0 0');
  const world: Side = {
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
    lastTurn: null,
    lessonLeft: options.lesson,
    streak: 0,
    wasDifficult: false,
    holes: random.stream('holes'),
    garbageLeft: 0,
    attack: 0,
    incoming: [],
    outgoing: 0,
    ending: null,
  };
  bury(world, options.garbage);
  refill(world);
  if (options.piece) begin(world, piece);
  else enter(world, takeNext(world));
  return world;
}

export function actOn(world: Side, action: string, emit: Emit<TetrisWellTypes>): void {
  const { piece, ruleSet } = world;
  switch (action) {
    case 'left':
    case 'right':
    case 'cw':
    case 'ccw':
    case 'flip': {
      const isTurn = action !== 'left' && action !== 'right';
      const moved = isTurn
        ? ruleSet.turn(world, piece, TURNS[action])
        : shifted(world, piece, action === 'left' ? -1 : 1, 0);
      if (!moved) break;
      steerTo(world, moved);
      if (isTurn) world.lastTurn = action;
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
}

function applyGravity(world: Side, emit: Emit<TetrisWellTypes>): void {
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

export function tickSide(world: Side, emit: Emit<TetrisWellTypes>): void {
  const { timeLimit } = world.options;
  world.ticks++;
  applyGravity(world, emit);
  if (timeLimit && world.ticks / TICKS_PER_SECOND >= timeLimit) end(world, 'time');
}

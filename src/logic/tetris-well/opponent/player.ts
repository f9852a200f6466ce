import type { Random } from '../../core/random.js';
import { isGrounded } from '../play.js';
import type { Action, Player, Side } from '../types.js';
import { search, type Move, type Skill } from './search.js';

interface Level extends Skill {
  /** Ticks to a piece. */
  readonly pace: number;
}

const LEVELS: readonly Level[] = [
  { pace: 170, depth: 1, width: 1, isAmbitious: false, error: 1150 },
  { pace: 105, depth: 1, width: 1, isAmbitious: false, error: 100 },
  { pace: 75, depth: 2, width: 2, isAmbitious: true, error: 200 },
  { pace: 50, depth: 2, width: 5, isAmbitious: true, error: 0 },
  { pace: 30, depth: 4, width: 5, isAmbitious: true, error: 0 },
];

const TURNS: Action[][] = [[], ['cw'], ['flip'], ['ccw']];
/** The most actions that a piece takes before it is dropped. */
const STEPS = 7;

function* steer(side: Side, { holds, rotation, x }: Move): Generator<Action> {
  if (holds) yield 'hold';
  yield* TURNS[rotation];
  for (let steps = Math.abs(x - side.piece.x); steps > 0; steps--) yield x < side.piece.x ? 'left' : 'right';
}

function* idle(side: Side, until: number): Generator<null> {
  while (side.ticks < until) yield null;
}

/** One piece's thinking and playing, a tick at a time. */
function* playPiece(side: Side, level: Level, random: Random): Generator<Action | null> {
  const due = side.ticks + level.pace - 1;
  const gap = Math.floor(level.pace / 20);
  const move = yield* search(side, level, random);
  yield* idle(side, due - STEPS * gap);
  for (const action of move ? steer(side, move) : []) {
    yield action;
    yield* idle(side, side.ticks + gap - 1);
  }
  if (move?.spin) {
    while (!isGrounded(side)) yield 'down';
    yield move.spin;
  }
  yield* idle(side, due);
  yield 'drop';
}

/** Plays a well of ten by twenty through the actions that a person has, one at most in a tick. */
export function createPlayer(side: Side, level: number, random: Random): Player {
  let turn: Generator<Action | null>;
  let pieces = -1;
  return () => {
    if (pieces !== side.pieces) turn = playPiece(side, LEVELS[level - 1], random);
    pieces = side.pieces;
    return turn.next().value ?? null;
  };
}

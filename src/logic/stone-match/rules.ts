import { ActionError } from '../core/errors.js';
import { TICKS_PER_SECOND, type Emit, type Rules } from '../core/rules.js';
import { exchange, hasSwap, isLegal, legalSwaps, phoneCell, rowOf } from './board.js';
import { deal, quietKind, reshuffle } from './deal.js';
import { cellName, readPosition, readSwap, swapName, writePosition } from './notation.js';
import { check, schema } from './options.js';
import type { StoneMatchStats, StoneMatchTypes, StoneMatchWorld } from './types.js';
import { collapse, findWave } from './wave.js';

const STONE_POINTS = 10;
const DELIVERY_POINTS = 1000;
const SECOND_POINTS = 50;

/** With few kinds on a large board, a cascade feeds itself. From this wave on, new stones land without making a line. */
const QUIET_WAVE = 5;

export function timeLeft({ options, ticks }: StoneMatchWorld): number | null {
  return options.timeLimit ? Math.max(0, options.timeLimit * TICKS_PER_SECOND - ticks) / TICKS_PER_SECOND : null;
}

const beatsGoal = ({ options, cleared }: StoneMatchWorld) => options.goal > 0 && cleared > options.goal;

/** Ends the game on the count, when a limit has run out. */
function judge(world: StoneMatchWorld, limit: 'time' | 'moves'): void {
  world.ending = beatsGoal(world) ? { outcome: 'win', reason: 'stones' } : { outcome: 'lose', reason: limit };
}

function cascadeFrom(world: StoneMatchWorld, from: number, to: number, emit: Emit<StoneMatchTypes>): void {
  const { board, random, options } = world;
  const hasSpecials = options.rules === 'modern';
  let cascade = 0;
  const refill = (cell: number) =>
    cascade < QUIET_WAVE ? random.below(options.kinds) + 1 : quietKind(board.stones, cell, options.kinds, random);

  for (let wave = findWave(board, hasSpecials, from, to); wave; wave = findWave(board, hasSpecials, 0, 0)) {
    const points = STONE_POINTS * wave.cells.length * ++cascade;
    world.score += points;
    world.cleared += wave.cells.length;
    emit?.({ type: 'burst', wave, cascade, points });
    emit?.({ type: 'stone-clear', cells: [...wave.cells].sort((a, b) => a - b).map(cellName), cascade, cleared: world.cleared });
    collapse(board, wave, refill);
    emit?.({ type: 'fall', prizes: wave.prizes, stones: board.stones.slice() });
  }
  world.longestCascade = Math.max(world.longestCascade, cascade);
}

function keepPlayable(world: StoneMatchWorld, emit?: Emit<StoneMatchTypes>): void {
  if (hasSwap(world.board)) return;
  reshuffle(world.board, world.options.kinds, world.random);
  world.shuffles++;
  emit?.({ type: 'stone-shuffle', position: writePosition(world.board) });
}

function stats({ cleared, moves, longestCascade, shuffles, ticks }: StoneMatchWorld): StoneMatchStats {
  return { cleared, moves, longestCascade, shuffles, seconds: ticks / TICKS_PER_SECOND };
}

export const rules: Rules<StoneMatchTypes> = {
  name: 'stone-match',
  revision: 1,
  schema,
  events: ['stone-clear', 'stone-shuffle'],
  check,

  create(options, random) {
    const board = options.position ? readPosition(options.position) : deal(options.columns, options.rows, options.kinds, random);
    const world = { options, random, board, score: 0, ending: null, ticks: 0, cleared: 0, moves: 0, longestCascade: 0, shuffles: 0 };
    keepPlayable(world);
    return world;
  },

  act(world, action, emit) {
    const { board, options, cleared } = world;
    const [from, to] = readSwap(board, action);
    const swap = swapName(from, to);
    if (!isLegal(board.stones, from, to)) {
      throw new ActionError(`A swap must put three alike in a line, and ${swap} matches nothing`, 'no-match', { swap });
    }
    exchange(board.stones, from, to);
    world.moves++;
    emit?.({ type: 'swap', from, to });
    cascadeFrom(world, from, to, emit);

    if (rowOf(phoneCell(board)) === 0) {
      const points = DELIVERY_POINTS + SECOND_POINTS * Math.floor(timeLeft(world) ?? 0);
      world.score += points;
      world.ending = { outcome: 'win', reason: 'delivered' };
      emit?.({ type: 'deliver', points });
    } else if (world.moves === options.moves || (!options.moves && !options.timeLimit && beatsGoal(world))) judge(world, 'moves');
    else keepPlayable(world, emit);
    emit?.({ type: 'rest', cleared: world.cleared - cleared });
    return swap;
  },

  hasClock: (options) => options.timeLimit > 0,

  tick(world) {
    world.ticks++;
    if (timeLeft(world) === 0) judge(world, 'time');
  },

  state(world) {
    const { board, options } = world;
    return {
      rules: options.rules,
      position: writePosition(board),
      swaps: world.ending ? [] : legalSwaps(board).map((swap) => swapName(...swap)),
      phone: cellName(phoneCell(board)),
      rowsLeft: rowOf(phoneCell(board)),
      goal: options.goal,
      movesLeft: options.moves ? options.moves - world.moves : null,
      timeLeft: timeLeft(world),
      ...stats(world),
    };
  },

  stats,
};

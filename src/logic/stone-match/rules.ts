import { defineRules } from '../core/define-rules.js';
import { ActionError } from '../core/errors.js';
import { TICKS_PER_SECOND, type Emit } from '../core/rules.js';
import { hasRoom, hasSwap, isDelivered, isLegal, legalSwaps, phoneCell, rowsToExit } from './board.js';
import { cascadeFrom, closingShow } from './cascade.js';
import { MOST_QUEST_SWAPS, check, preparedBoard } from './check.js';
import { randomBoard, reshuffle } from './fill.js';
import { readGoals } from './goals.js';
import { cellName, readSwap, swapName, writeLayout, writePosition } from './notation.js';
import { schema } from './options.js';
import { isMet, starsFor, withScore } from './quest.js';
import type { StoneMatchStats, StoneMatchTypes, StoneMatchWorld } from './types.js';
import { swapStones } from './wave.js';

const DELIVERY_POINTS = 1000;
const SECOND_POINTS = 50;

/** An attentive person's pace, by which a quest's unused time counts as swaps. */
export const SECONDS_A_SWAP = 2;

export function timeLeft({ options, ticks }: StoneMatchWorld): number | null {
  return options.timeLimit ? Math.max(0, options.timeLimit * TICKS_PER_SECOND - ticks) / TICKS_PER_SECOND : null;
}

const beatsGoal = ({ options, cleared }: StoneMatchWorld) => options.goal > 0 && cleared > options.goal;

/** Ends the game on the count, when a limit has run out. */
function judge(world: StoneMatchWorld, limit: 'time' | 'moves'): void {
  world.ending = beatsGoal(world) ? { outcome: 'win', reason: 'stones' } : { outcome: 'lose', reason: limit };
}

function keepPlayable(world: StoneMatchWorld, emit?: Emit<StoneMatchTypes>): void {
  if (hasSwap(world.board)) return;
  // Tokens can come to lie in the only place where a line would fit.
  if (world.goals.length && !hasRoom(world.board)) return judge(world, 'moves');
  reshuffle(world.board, world.options.kinds, world.random);
  world.shuffles++;
  emit?.({ type: 'stone-shuffle', position: writePosition(world.board) });
}

function endDelivery(world: StoneMatchWorld, emit: Emit<StoneMatchTypes>): void {
  const { board, options } = world;
  if (isDelivered(board)) {
    const points = DELIVERY_POINTS + SECOND_POINTS * Math.floor(timeLeft(world) ?? 0);
    world.score += points;
    world.ending = { outcome: 'win', reason: 'delivered' };
    emit?.({ type: 'deliver', points });
  } else if (world.moves === options.moves || (!options.moves && !options.timeLimit && beatsGoal(world)))
    judge(world, 'moves');
}

function endQuest(world: StoneMatchWorld, emit: Emit<StoneMatchTypes>): void {
  const { options, moves } = world;
  if (withScore(world.goals, world.score).every(isMet)) {
    const byTime = Math.floor((timeLeft(world) ?? Infinity) / SECONDS_A_SWAP);
    const spare = Math.min(options.moves ? options.moves - moves : Infinity, byTime);
    world.ending = { outcome: 'win', reason: 'goals' };
    emit?.({ type: 'goals-met' });
    if (spare > 0 && spare < Infinity) closingShow(world, spare, emit);
  } else if (moves === (options.moves || MOST_QUEST_SWAPS)) judge(world, 'moves');
}

function stats(world: StoneMatchWorld): StoneMatchStats {
  const { options, cleared, moves, longestCascade, shuffles, ticks } = world;
  const stars = world.ending?.outcome === 'win' ? starsFor(world.score, options.stars) : 0;
  const common = { cleared, moves, longestCascade, shuffles, seconds: ticks / TICKS_PER_SECOND };
  return options.rules === 'quest' ? { ...common, stars } : common;
}

export const rules = defineRules<StoneMatchTypes>({
  name: 'stone-match',
  revision: 1,
  options: schema,
  events: ['stone-clear', 'stone-shuffle'],
  check,

  create({ options, random }) {
    const { columns, rows, kinds, position } = options;
    const isQuest = options.rules === 'quest';
    const board = position || isQuest ? preparedBoard(options) : randomBoard(columns, rows, kinds, random);
    if (isQuest && !position) reshuffle(board, kinds, random);
    const world = {
      options,
      random,
      board,
      goals: isQuest ? readGoals(options.goals, board) : [],
      score: 0,
      ending: null,
      ticks: 0,
      cleared: 0,
      moves: 0,
      longestCascade: 0,
      shuffles: 0,
    };
    keepPlayable(world);
    return world;
  },

  act(world, action, { tell: emit, recordAs }) {
    const { board, options, cleared } = world;
    const { from, to, name: swap } = readSwap(board, action);
    if (!isLegal(board.stones, from, to)) {
      throw new ActionError(`A swap must put three alike in a line, and ${swap} matches nothing`, 'no-match', { swap });
    }
    const wave = swapStones(board, options.rules !== 'classic', from, to);
    world.moves++;
    emit?.({ type: 'swap', from, to });
    const waves = cascadeFrom(world, wave, emit);
    world.longestCascade = Math.max(world.longestCascade, waves);
    (options.rules === 'quest' ? endQuest : endDelivery)(world, emit);
    if (!world.ending) keepPlayable(world, emit);
    emit?.({ type: 'rest', cleared: world.cleared - cleared });
    recordAs(swap);
  },

  hasClock: (options) => options.timeLimit > 0,

  tick(world) {
    world.ticks++;
    if (timeLeft(world) === 0) judge(world, 'time');
  },

  state(world) {
    const { board, options } = world;
    const phone = phoneCell(board);
    return {
      rules: options.rules,
      position: writePosition(board),
      swaps: world.ending ? [] : legalSwaps(board).map((swap) => swapName(...swap)),
      layout: writeLayout(board),
      phone: phone < 0 ? '' : cellName(phone),
      rowsLeft: phone < 0 ? 0 : rowsToExit(board, phone),
      goal: options.goal,
      goals: withScore(world.goals, world.score),
      movesLeft: options.moves ? options.moves - world.moves : null,
      timeLeft: timeLeft(world),
      ...stats(world),
    };
  },

  stats,
});

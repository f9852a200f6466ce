import { PRISM, legalSwaps, rowOf, tokenCells, type Board, type Swap } from './board.js';
import type { Goal } from './goals.js';
import { readBoard, swapName } from './notation.js';
import { isMet, wearTiles } from './quest.js';
import type { StoneMatchState } from './types.js';
import { collapse, swapStones, type Wave } from './wave.js';

/** More than any number of stones is worth. */
const ROW_VALUE = 1000;

/** In a quest, as so many ordinary stones. */
const WORTH = { gain: 6, dent: 4, tokenRow: 10, special: 7, prism: 16 };

const heightOfTokens = (board: Board) => tokenCells(board).reduce((sum, cell) => sum + rowOf(cell), 0);

function questValue(board: Board, wave: Wave, wanted: string[], heightBefore: number): number {
  const { worn, opened, gains } = wearTiles(board, wave);
  collapse(board, [...wave.cells, ...opened], wave.prizes);
  return (
    wave.cells.length +
    WORTH.gain * gains.filter(([goal]) => wanted.includes(goal)).length +
    WORTH.dent * worn.length +
    WORTH.tokenRow * (wanted.includes('tokens') ? heightBefore - heightOfTokens(board) : 0) +
    wave.prizes.reduce((sum, [, stone]) => sum + (stone === PRISM ? WORTH.prism : WORTH.special), 0)
  );
}

/**
 * Judges each swap by what a person can see of it, which is its first wave, and yields the best so far. With goals, the
 * best does most for those that are left. Otherwise it brings the phone furthest down, and of those it clears most.
 */
export function* judgeSwaps(before: Board, hasSpecials: boolean, goals: readonly Goal[]): Generator<Swap> {
  const wanted = goals.filter((goal) => !isMet(goal)).map(({ goal }) => goal);
  const height = heightOfTokens(before);
  const valueOf = (swap: Swap) => {
    const board = { ...before, stones: before.stones.slice(), tiles: before.tiles.slice() };
    const wave = swapStones(board, hasSpecials, ...swap);
    if (goals.length) return questValue(board, wave, wanted, height);
    collapse(board, wave.cells, wave.prizes);
    return ROW_VALUE * (height - heightOfTokens(board)) + wave.cells.length;
  };
  let best: { swap: Swap; value: number } | undefined;
  for (const swap of legalSwaps(before)) {
    const value = valueOf(swap);
    if (!best || value > best.value) best = { swap, value };
    yield best.swap;
  }
}

export const bestSwap = (board: Board, hasSpecials: boolean, goals: readonly Goal[]): Swap | undefined =>
  [...judgeSwaps(board, hasSpecials, goals)].at(-1);

/** The bot's action for a game's public state, or null once the game is over. The same state gives the same action. */
export function chooseAction({ swaps, position, layout, rules, goals = [] }: StoneMatchState): string | null {
  const swap = swaps.length ? bestSwap(readBoard(position, layout), rules !== 'classic', goals) : undefined;
  return swap ? swapName(...swap) : null;
}

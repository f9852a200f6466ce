import { exchange, legalSwaps, phoneCell, rowOf, type Board, type Swap } from './board.js';
import { readPosition, swapName } from './notation.js';
import type { StoneMatchState } from './types.js';
import { collapse, findWave } from './wave.js';

/** More than any number of stones is worth. */
const ROW_VALUE = 1000;

/** What a person can see of a swap: its first wave, and how far that lets the phone fall. */
function valueOf(before: Board, hasSpecials: boolean, swap: Swap): number {
  const board = { ...before, stones: before.stones.slice() };
  exchange(board.stones, ...swap);
  const wave = findWave(board, hasSpecials, ...swap);
  if (!wave) return 0;
  collapse(board, wave);
  return ROW_VALUE * (rowOf(phoneCell(before)) - rowOf(phoneCell(board))) + wave.cells.length;
}

/** The swap that brings the phone furthest down, and of those the one that clears most. */
export function bestSwap(board: Board, hasSpecials: boolean): Swap | undefined {
  const plans = legalSwaps(board).map((swap) => ({ swap, value: valueOf(board, hasSpecials, swap) }));
  return plans.sort((first, second) => second.value - first.value)[0]?.swap;
}

/** The bot's action for a game's public state, or null once the game is over. The same state gives the same action. */
export function chooseAction(state: StoneMatchState): string | null {
  const swap = state.swaps.length ? bestSwap(readPosition(state.position), state.rules === 'modern') : undefined;
  return swap ? swapName(...swap) : null;
}

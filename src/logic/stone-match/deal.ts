import type { Random } from '../core/random.js';
import { KIND, PHONE, PRISM, cellAt, emptyBoard, hasSwap, matches, type Board } from './board.js';

/** Some sets of stones have few playable orders, or none. After this many tries a shuffle changes their kinds. */
const SHUFFLE_TRIES = 20;

/**
 * A kind that makes no line on `cell`, whose upper neighbours are still empty.
 * The stones below rule out at most one kind and those beside it two, so one of four always fits.
 */
export function quietKind(stones: Uint8Array, cell: number, kinds: number, random: Random): number {
  for (;;) {
    const kind = random.below(kinds) + 1;
    if (!matches(stones, cell, kind)) return kind;
  }
}

/**
 * Lays `pile` around the phone in a random order, with no line and at least one swap.
 * A stone with no kind yet gets one as it is laid.
 */
function lay(board: Board, pile: number[], kinds: number, random: Random): void {
  const { stones } = board;
  const cells = board.cells.filter((cell) => stones[cell] !== PHONE);
  for (let tries = 0; ; tries++) {
    const left = random.shuffle(tries < SHUFFLE_TRIES ? [...pile] : pile.map((stone) => stone & ~KIND));
    for (const cell of cells) stones[cell] = 0;
    const isFull = cells.every((cell) => {
      const index = left.findIndex((stone) => !matches(stones, cell, stone));
      if (index < 0) return false;
      const [stone] = left.splice(index, 1);
      stones[cell] = stone & (KIND | PRISM) ? stone : stone | quietKind(stones, cell, kinds, random);
      return true;
    });
    if (isFull && hasSwap(board)) return;
  }
}

export function deal(columns: number, rows: number, kinds: number, random: Random): Board {
  const board = emptyBoard(columns, rows);
  board.stones[cellAt(random.below(columns), rows - 1)] = PHONE;
  lay(board, Array<number>(columns * rows - 1).fill(0), kinds, random);
  return board;
}

export function reshuffle(board: Board, kinds: number, random: Random): void {
  const pile = board.cells.map((cell) => board.stones[cell]).filter((stone) => stone !== PHONE);
  lay(board, pile, kinds, random);
}

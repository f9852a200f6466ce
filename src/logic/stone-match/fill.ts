import type { Random } from '../core/random.js';
import { BLOCKED, KIND, PHONE, PRISM, cellAt, emptyBoard, hasSwap, matches, type Board } from './board.js';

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
 * Lays the stones again around the tokens, in a random order, with no line and at least one swap. The board must have
 * room for one. An open cell that is still empty counts as a stone with no kind, which gets one as it is laid.
 */
export function reshuffle(board: Board, kinds: number, random: Random): void {
  const { stones, tiles } = board;
  const cells = board.cells.filter((cell) => stones[cell] !== PHONE && !(tiles[cell] & BLOCKED));
  const pile = cells.map((cell) => stones[cell]);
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

export function randomBoard(columns: number, rows: number, kinds: number, random: Random): Board {
  const board = emptyBoard(columns, rows);
  board.stones[cellAt(random.below(columns), rows - 1)] = PHONE;
  reshuffle(board, kinds, random);
  return board;
}

import { TICKS_PER_SECOND } from '../core/rules.js';
import type { Side } from './types.js';
import { EMPTY } from './well.js';

const WAIT_TICKS = TICKS_PER_SECOND / 2;

export const waitingLines = ({ incoming }: Side): number => incoming.reduce((sum, { lines }) => sum + lines, 0);

function raise(side: Side, lines: number, hole: number): void {
  const row = '#'.repeat(hole) + EMPTY + '#'.repeat(side.columns - hole - 1);
  side.board = [...Array<string>(lines).fill(row), ...side.board];
  side.garbageLeft += lines;
}

/** Rows to dig through. No hole is over the one below, so each row takes a clear of its own. */
export function bury(side: Side, rows: number): void {
  for (let row = 0, hole = 0; row < rows; row++) {
    hole = row ? (hole + 1 + side.holes.below(side.columns - 1)) % side.columns : side.holes.below(side.columns);
    raise(side, 1, hole);
  }
}

export function receive(side: Side, lines: number): void {
  if (lines) side.incoming.push({ lines, due: side.ticks + WAIT_TICKS });
}

/** Spends an attack on the lines that are waiting, oldest first, and returns what is left of it. */
export function cancel({ incoming }: Side, attack: number): number {
  while (attack && incoming.length) {
    const cancelled = Math.min(attack, incoming[0].lines);
    attack -= cancelled;
    incoming[0].lines -= cancelled;
    if (!incoming[0].lines) incoming.shift();
  }
  return attack;
}

/** Lets in every attack that has waited long enough, and returns the rows that rose. */
export function rise(side: Side): number {
  const before = side.garbageLeft;
  for (const { incoming } = side; incoming[0]?.due <= side.ticks; incoming.shift())
    raise(side, incoming[0].lines, side.holes.below(side.columns));
  return side.garbageLeft - before;
}

import { COLUMNS } from './columns.mjs';

/** Enough for another machine's fonts, and too little to be seen as a jump. */
const TOLERANCE = 4;

/** Rooms are compared by the lengths that they give, since `ratio` and `extra` can make up for each other. */
function lengthsOf({ width = 0, ratio = 0, extra, tallest = Infinity, touch = 0, below = -Infinity }) {
  const heights = COLUMNS.map((column) => Math.min(ratio * Math.min(column, width) + extra, tallest));
  return [width, touch, below, ...heights];
}

export function isSameRoom(first, second) {
  const others = lengthsOf(second);
  return lengthsOf(first).every((length, at) => length === others[at] || Math.abs(length - others[at]) <= TOLERANCE);
}

/** A stone of the background, which has no line and no swap in any of the kinds 1 to 4. */
const background = (column, row) => String(((column + 2 * row) % 4) + 1);

/** A position made of the background, with `stones` put on it by cell name. The phone is at the top right unless it is given. */
export function boardWith(stones, columns = 8, rows = 8) {
  const placed = Object.fromEntries(
    Object.entries(stones).flatMap(([cells, stone]) => cells.split(' ').map((cell) => [cell, stone])),
  );
  if (!Object.values(placed).includes('P')) placed[nameOf(columns - 1, rows - 1)] = 'P';
  const line = (row) =>
    Array.from({ length: columns }, (_, column) => placed[nameOf(column, row)] ?? background(column, row)).join('');
  return Array.from({ length: rows }, (_, index) => line(rows - 1 - index)).join('/');
}

export const nameOf = (column, row) => 'abcdefghijkl'[column] + (row + 1);

/** A position's stones by column, and then by row from the bottom. */
export function columnsOf(position) {
  const rows = position
    .split('/')
    .map((row) => row.match(/\d[hvb]?|[P*_]/g))
    .reverse();
  return rows[0].map((_, column) => rows.map((row) => row[column]));
}

export const stoneAt = (position, cell) => columnsOf(position)[cell.charCodeAt(0) - 97][cell.slice(1) - 1];

/** The cells of a rectangle, in the order of `stone-clear`. */
export function area(from, to) {
  const cells = [];
  for (let column = from.charCodeAt(0) - 97; column <= to.charCodeAt(0) - 97; column++) {
    for (let row = from.slice(1) - 1; row <= to.slice(1) - 1; row++) cells.push(nameOf(column, row));
  }
  return cells;
}

export const union = (...lists) => [...new Set(lists.flat())].sort();

/** c1-d1 clears a1, b1 and c1, and so delivers the phone. */
export const ONE_FROM_HOME = boardWith({ 'a1 b1 d1': '5', c2: 'P' });

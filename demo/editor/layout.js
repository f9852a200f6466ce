// A layout as rows of marks, from the top.
export const SIDES = [5, 6, 7, 8, 9, 10, 11, 12];

export const TILES = {
  '.': 'Stone',
  '~': 'Frost',
  '=': 'Deep frost',
  '#': 'Crate',
  '%': 'Strong crate',
  P: 'Token',
  _: 'Hole',
};

const within = (length) => Math.min(Math.max(length, SIDES[0]), SIDES.at(-1));

export const resized = (grid, columns, rows) =>
  Array.from({ length: within(rows) }, (_, row) =>
    Array.from({ length: within(columns) }, (_, column) => grid[row]?.[column] ?? '.'),
  );

/** Whatever was typed for a layout comes to a board that can be painted on. Rows are parted as the game parts them. */
export function readLayout(typed) {
  const text = typed.normalize('NFKC').trim().toUpperCase();
  const rows = text.split(/[/\n]/.test(text) ? /[/\n]/ : /[\s,]/).map((row) => row.replace(/[\s,\p{Cf}]/gu, ''));
  const grid = rows.filter(Boolean).map((row) => [...row].map((mark) => (mark in TILES ? mark : '.')));
  return resized(grid, Math.max(0, ...grid.map((row) => row.length)), grid.length);
}

export const writeLayout = (grid) => grid.map((row) => row.join('')).join('/');

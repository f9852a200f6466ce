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

/** Whatever was typed for a layout comes to a board that can be painted on. */
export function readLayout(text) {
  const rows = text.toUpperCase().split(/[/\n]/);
  const grid = rows.map((row) => [...row].filter((mark) => mark in TILES)).filter((row) => row.length);
  return resized(grid, grid[0]?.length ?? 0, grid.length);
}

export const writeLayout = (grid) => grid.map((row) => row.join('')).join('/');

import type { Grid } from './author-types.js';
import type { Cell, Point } from './geometry.js';
import type { Stage } from './stage.js';
import { cellStyles } from './templates/cell-styles.js';
import { cells, type Cells } from './templates/cells.js';
import type { View } from './view.js';

/** The hooks of a view whose board is a grid that works by pointer, keyboard, gamepad and screen reader. */
export function gridInput(stage: Stage, describe: () => Grid): Partial<Omit<View, 'grid'>> & { grid(): Cells } {
  if (typeof describe !== 'function')
    throw new TypeError('gridInput: give it the stage, and a function that returns the grid');
  stage.addStyles(cellStyles);

  function current() {
    const grid = describe();
    if (!(grid?.columns > 0 && grid.rows > 0 && [grid.label, grid.activate].every(Boolean)))
      throw new TypeError('gridInput: the grid needs columns, rows, label and activate');
    return { box: { x: 0, y: 0, ...stage.size }, selected: () => false, ...grid };
  }

  function cellAt({ x, y }: Point): Cell | undefined {
    const { box, columns, rows } = current();
    const column = Math.floor(((x - box.x) / box.width) * columns);
    const row = Math.floor(((y - box.y) / box.height) * rows);
    return column >= 0 && column < columns && row >= 0 && row < rows ? { column, row } : undefined;
  }

  return {
    grid: () => cells(stage, current()),
    hover: (point) => (point && cellAt(point) ? 'pointer' : undefined),
    press: (start) => ({
      release(point) {
        const [from, to] = [start, point].map(cellAt);
        if (to && to.column === from?.column && to.row === from.row) current().activate((stage.cursor = to));
      },
    }),
  };
}

/** The hooks of a view whose board is a grid only to be read. The arrows may be taken, so Shift with them moves the cursor. */
export function gridLabels(stage: Stage, describe: () => Omit<Grid, 'activate'>): Partial<View> {
  const { grid } = gridInput(stage, () => ({ ...describe(), activate: () => undefined }));
  let hasMoved = false;
  return {
    grid() {
      const made = grid();
      return {
        ...made,
        controls: [],
        needsShift: true,
        template: (cursorShown) => made.template(cursorShown && hasMoved),
        moveCursor: (code) => made.moveCursor(code) && (hasMoved = true),
      };
    },
  };
}

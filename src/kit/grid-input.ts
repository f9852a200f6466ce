import type { Attachments } from './full-view.js';
import type { Cell, Point } from './geometry.js';
import { cellStyles as styles } from './templates/cell-styles.js';
import { boxOf, cells, type Grid, type GridStage } from './templates/cells.js';
import type { View } from './view.js';

/** Spread it into a view, for a grid that works by pointer, keyboard, gamepad and screen reader. */
export function gridInput(stage: GridStage, describe: () => Grid): Pick<View, 'press' | 'hover'> {
  function cellAt({ x, y }: Point): Cell | null {
    const grid = describe();
    const box = boxOf(stage, grid);
    const column = Math.floor(((x - box.x) / box.width) * grid.columns);
    const row = Math.floor(((y - box.y) / box.height) * grid.rows);
    return column >= 0 && column < grid.columns && row >= 0 && row < grid.rows ? { column, row } : null;
  }

  const hooks: Pick<View, 'press' | 'hover'> & Attachments = {
    grid: { styles, cells: () => cells(stage, describe()) },
    hover(point) {
      const cell = point && cellAt(point);
      describe().hover?.(cell);
      return cell && 'pointer';
    },
    press: (start) => ({
      release(point) {
        const [from, to] = [start, point].map(cellAt);
        if (to && to.column === from?.column && to.row === from.row) describe().activate((stage.cursor = to));
      },
    }),
  };
  return hooks;
}

/**
 * Spread it into a view whose board is played by other input, so that a screen reader can explore it. The arrows may be
 * taken, so Shift with them moves the cursor. While `describe` gives nothing there is no grid.
 */
export function gridLabels(stage: GridStage, describe: () => Omit<Grid, 'activate'> | undefined): object {
  let hasMoved = false;
  const hooks: Attachments = {
    grid: {
      styles,
      cells() {
        const grid = describe();
        const made = grid && cells(stage, { ...grid, activate: undefined });
        return (
          made && {
            ...made,
            needsShift: true,
            template: (cursorShown) => made.template(cursorShown && hasMoved),
            moveCursor: (code) => made.moveCursor(code) && (hasMoved = true),
          }
        );
      },
    },
  };
  return hooks;
}

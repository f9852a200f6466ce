import type { Box, Size } from '../../kit/view.js';
import type { TetrisWellWorld } from '../../logic/tetris-well/types.js';

/** The well's longer side. Everything else keeps its size, whatever the columns and rows. */
const WELL = 400;
const MARGIN = 8;
/** Room above the top, where pieces are seen entering. */
const HEADROOM = 34;
const TRAY_WIDTH = 52;

export const TRAY_LABEL = 18;
export const TRAY_SLOT = 40;

export interface Layout extends Size {
  readonly cell: number;
  readonly well: Box;
  readonly next: Box;
  readonly hold: Box | null;
  /** Shows the lines toward the next level. */
  readonly gauge: Box;
}

export function layoutOf({ columns, rows, ruleSet }: TetrisWellWorld): Layout {
  const cell = WELL / Math.max(columns, rows);
  const tray = (x: number, slots: number) => ({ x, y: HEADROOM, width: TRAY_WIDTH, height: TRAY_LABEL + slots * TRAY_SLOT + MARGIN });
  const hold = ruleSet.hasHold ? tray(MARGIN, 1) : null;
  const left = hold ? TRAY_WIDTH + 2 * MARGIN : MARGIN;
  const next = tray(left + columns * cell + MARGIN, ruleSet.previews);
  const gaugeTop = HEADROOM + next.height + MARGIN;
  const floor = Math.max(HEADROOM + rows * cell, gaugeTop + TRAY_SLOT);
  return {
    width: next.x + TRAY_WIDTH + MARGIN,
    height: floor + MARGIN,
    cell,
    well: { x: left, y: floor - rows * cell, width: columns * cell, height: rows * cell },
    next,
    hold,
    gauge: { ...next, y: gaugeTop, height: floor - gaugeTop },
  };
}

/** The box of so many columns and rows, up and to the right from a cell of the well. */
export const cellBox = ({ cell, well }: Layout, x: number, y: number, columns = 1, rows = 1): Box => ({
  x: well.x + x * cell,
  y: well.y + well.height - (y + rows) * cell,
  width: columns * cell,
  height: rows * cell,
});

export const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

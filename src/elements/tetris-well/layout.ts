import type { Box, Size } from '../../kit/index.js';
import type { TetrisWellWorld } from '../../logic/tetris-well/types.js';

/** The well's longer side. Everything else keeps its size, whatever the columns and rows. */
const WELL = 400;
const MARGIN = 8;
/** Room above the top, where pieces are seen entering. */
const HEADROOM = 34;
const TRAY_WIDTH = 52;
/** The column that also holds the live figures, or an opponent's small well. */
const WIDE_TRAY = 66;
const METER_WIDTH = 6;
const FIGURES_HEIGHT = 150;
/** In CSS pixels. */
const WIDE_ROOM = 500;

export const TRAY_LABEL = 18;
export const TRAY_SLOT = 40;

/** Where one player's bricks are drawn. */
export interface Pit {
  readonly cell: number;
  readonly well: Box;
  /** Shows the lines that are waiting to rise. */
  readonly meter?: Box;
}

export interface Layout extends Size, Pit {
  readonly next: Box;
  readonly hold: Box | null;
  /** Shows the lines toward the next level. */
  readonly gauge?: Box;
  readonly opponent?: Pit;
  readonly figures?: Box;
}

function pitAt(x: number, floor: number, cell: number, { columns, rows, opponent }: TetrisWellWorld): Pit {
  const meterWidth = opponent ? METER_WIDTH * Math.sqrt(cell / 20) : 0;
  const well = { x: x + meterWidth * 1.6, y: floor - rows * cell, width: columns * cell, height: rows * cell };
  return { cell, well, meter: opponent && { ...well, x, width: meterWidth } };
}

const rightOf = ({ x, width }: Box) => x + width + MARGIN;

/** From a certain width an opponent's well is drawn at full size, unless the touch pad needs the room. */
export const hasWideRoom = ({ touchScreen }: { touchScreen: boolean }, room: number): boolean =>
  room >= WIDE_ROOM && !touchScreen;

/** Where it `isWide`, an opponent's well is as large as the player's. Otherwise it goes under the preview. */
export function layoutOf(world: TetrisWellWorld, isWide: boolean): Layout {
  const { columns, rows, ruleSet } = world;
  const cell = WELL / Math.max(columns, rows);
  const tray = (x: number, slots: number, width: number) => ({
    x,
    y: HEADROOM,
    width,
    height: TRAY_LABEL + slots * TRAY_SLOT + MARGIN,
  });
  const below = ({ y, height }: Box) => y + height + MARGIN;
  const hold = ruleSet.hasHold ? tray(MARGIN, 1, WIDE_TRAY) : null;
  const trayFloor = below(tray(0, ruleSet.previews, 0));
  const floor = Math.max(HEADROOM + rows * cell, trayFloor + TRAY_SLOT);
  const pit = pitAt(hold ? rightOf(hold) : MARGIN, floor, cell, world);
  const isNarrow = hold && (isWide || !world.opponent);
  const next = tray(rightOf(pit.well), ruleSet.previews, isNarrow ? TRAY_WIDTH : WIDE_TRAY);
  const opponent =
    world.opponent && (isWide ? pitAt(rightOf(next), floor, cell, world) : pitAt(next.x, floor, 6, world));
  return {
    ...pit,
    width: rightOf(opponent && isWide ? opponent.well : next),
    height: floor + MARGIN,
    next,
    hold,
    gauge: opponent ? undefined : { ...next, y: trayFloor, height: floor - trayFloor },
    opponent,
    figures: hold ? { ...hold, y: floor - FIGURES_HEIGHT, height: FIGURES_HEIGHT } : undefined,
  };
}

/** The view gives its whole layout as the board's size. */
export const layoutIn = (stage: { size: Size }): Layout => stage.size as Layout;

/** The box of so many columns and rows, up and to the right from a cell of the well. */
export const cellBox = ({ cell, well }: Pit, x: number, y: number, columns = 1, rows = 1): Box => ({
  x: well.x + x * cell,
  y: well.y + well.height - (y + rows) * cell,
  width: columns * cell,
  height: rows * cell,
});

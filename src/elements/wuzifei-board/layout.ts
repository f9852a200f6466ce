import type { Box, Cell, Point } from '../../kit/index.js';
import { homeSide } from '../../logic/wuzifei-board/rules.js';
import type { WuzifeiPictureStage } from './settings.js';

const SIDE = 600;
export const STEP = 112;
const RIM = (SIDE - 5 * STEP) / 2;

export const square = ({ x, y }: Point, side: number): Box => ({
  x: x - side / 2,
  y: y - side / 2,
  width: side,
  height: side,
});

const MIDDLE = { x: SIDE / 2, y: SIDE / 2 };
export const BOARD = square(MIDDLE, SIDE);

/** The cells, each with a point at its centre. */
export const CELLS = square(MIDDLE, 5 * STEP);

export function isTurned({ settings: { orientation }, options, isFlipped = false }: WuzifeiPictureStage): boolean {
  return ((orientation === 'auto' ? homeSide(options) : orientation) === 'black') !== isFlipped;
}

/** Turning the board about reverses the order of its points. */
const facing = (stage: WuzifeiPictureStage, point: number) => (isTurned(stage) ? 24 - point : point);

export const pointOfCell = (stage: WuzifeiPictureStage, { column, row }: Cell): number =>
  facing(stage, 5 * (4 - row) + column);

export function cellOf(stage: WuzifeiPictureStage, point: number): Cell {
  const seen = facing(stage, point);
  return { column: seen % 5, row: 4 - Math.floor(seen / 5) };
}

export function centreOf(stage: WuzifeiPictureStage, point: number): Point {
  const { column, row } = cellOf(stage, point);
  return { x: RIM + STEP * (column + 0.5), y: RIM + STEP * (row + 0.5) };
}

/** The point nearest to a place, or undefined off the cells. */
export function pointAt(stage: WuzifeiPictureStage, { x, y }: Point): number | undefined {
  const [column, row] = [x, y].map((distance) => Math.floor((distance - RIM) / STEP));
  return Math.min(column, row) >= 0 && Math.max(column, row) < 5 ? pointOfCell(stage, { column, row }) : undefined;
}

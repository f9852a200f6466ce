import type { Box, Size } from '../geometry.js';

/** A value for `.style` that lays an element over a box of the board. */
export const placeOver = ({ x, y, width, height }: Box, board: Size): string =>
  `left:${(100 * x) / board.width}%;top:${(100 * y) / board.height}%;width:${(100 * width) / board.width}%;height:${(100 * height) / board.height}%`;

import type { Point } from '../../kit/index.js';
import { CELL } from './scene.js';
import type { StonePictureStage } from './types.js';

type Context = CanvasRenderingContext2D;

/** Paints one of its drawings centred on a point. At its own size it lands on whole pixels. */
export type Pen = (place: Point, size?: number, index?: number) => void;

/**
 * A pen, for one frame, of drawings that are kept under `key`. Each is one cell large and made around the origin, with
 * `detail` times the screen's resolution. A new canvas costs more than a simple drawing, so `count` may share a sheet.
 */
export function penOf(
  stage: StonePictureStage,
  context: Context,
  key: string,
  draw: (sheet: Context, index: number) => void,
  count = 1,
  detail = 1,
): Pen {
  const { scale } = stage;
  const side = Math.ceil(CELL * detail * scale);
  const sprite = stage.sprite(key, { width: (count * side) / scale, height: CELL * detail }, (sheet) => {
    sheet.lineJoin = sheet.lineCap = 'round';
    for (let index = 0; index < count; index++) {
      sheet.setTransform(side / CELL, 0, 0, side / CELL, (index + 0.5) * side, side / 2);
      draw(sheet, index);
    }
  });
  return ({ x, y }, size = 1, index = 0) => {
    const isExact = size === detail;
    const width = isExact ? side / scale : CELL * size;
    const edgeOf = (middle: number) => {
      const edge = middle - (CELL * size) / 2;
      return isExact ? Math.round(edge * scale) / scale : edge;
    };
    context.drawImage(sprite, index * side, 0, side, side, edgeOf(x), edgeOf(y), width, width);
  };
}

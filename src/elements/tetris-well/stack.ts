import type { Board } from '../../logic/tetris-well/well.js';
import { drawRow } from './bricks.js';
import { cellBox, type Layout } from './layout.js';
import type { WellStage } from './settings.js';

/** Paints the locked bricks, each row raised by `lift` rows. */
export type PaintStack = (context: CanvasRenderingContext2D, lift: (y: number) => number) => void;

/** Keeps the locked bricks on a layer and redraws only the rows that change, so that a frame costs one copy for each row. */
export function createStack(stage: WellStage, layout: Layout): PaintStack {
  let drawn: Board = [];
  return (context, lift) => {
    const { scale } = stage;
    const { board } = stage.world;
    const layer = stage.sprite('stack', layout, (blank) => {
      blank.setTransform(scale, 0, 0, scale, 0, 0);
      drawn = [];
    });
    const pen = layer.getContext('2d');
    const strips = board.map((row, y) => {
      const box = cellBox(layout, 0, y);
      const top = Math.round(box.y * scale);
      const height = Math.round((box.y + box.height) * scale) - top;
      if (pen && row !== drawn[y]) {
        pen.clearRect(0, top / scale, layout.width, height / scale);
        drawRow(stage, pen, layout, row, y);
      }
      return [top, height];
    });
    drawn = board;
    // Only now, since each change to a canvas that has been drawn from makes the browser copy it.
    strips.forEach(([top, height], y) => {
      context.drawImage(layer, 0, top, layer.width, height, 0, top / scale - lift(y) * layout.cell, layer.width / scale, height / scale);
    });
  };
}

import type { Side } from '../../logic/tetris-well/types.js';
import { EMPTY, type Board } from '../../logic/tetris-well/well.js';
import { brickPen, snapped } from './bricks.js';
import { cellBox, type Pit } from './layout.js';
import type { WellPictureStage } from './settings.js';

/** Paints the locked bricks, each row raised by `lift` rows. */
export type PaintStack = (context: CanvasRenderingContext2D, pit: Pit, lift: (y: number) => number) => void;

/** Keeps the locked bricks on a layer and redraws only the cells that change, so that a frame costs one copy for each row. */
export function createStack(stage: WellPictureStage, side: Side): PaintStack {
  let drawn: Board = [];
  return (context, pit, lift) => {
    const { scale } = stage;
    const { board } = side;
    // No wider than the well, since all of it is copied at each lock.
    const [left, , width] = snapped(stage, pit.well);
    const layer = stage.sprite(`stack ${left}`, { width, height: stage.size.height }, (blank) => {
      blank.setTransform(scale, 0, 0, scale, -left * scale, 0);
      drawn = [];
    });
    const pen = layer.getContext('2d');
    board.forEach((row, y) => {
      if (!pen || row === drawn[y]) return;
      const draw = brickPen(stage, pen, pit.cell);
      [...row].forEach((mark, x) => {
        if (mark === drawn[y]?.[x]) return;
        const box = cellBox(pit, x, y);
        pen.clearRect(...snapped(stage, box));
        if (mark !== EMPTY) draw(mark, box);
      });
    });
    drawn = board;
    // A second pass, since each change to a canvas that has been drawn from makes the browser copy it.
    board.forEach((_, y) => {
      const [, top, , height] = snapped(stage, cellBox(pit, 0, y));
      const [, liftedTop] = snapped(stage, cellBox(pit, 0, y + lift(y)));
      context.drawImage(layer, 0, top * scale, width * scale, height * scale, left, liftedTop, width, height);
    });
  };
}

import type { Box, Point } from '../../kit/index.js';
import type { CrapsPictureStage } from './settings.js';

/** The few looks of one thing on the table. */
interface Variants {
  readonly key: string;
  /** It holds all of each drawing. */
  readonly box: Box;
  readonly count: number;
  /** In the board's own coordinates. */
  draw(context: CanvasRenderingContext2D, variant: number): void;
}

/**
 * Shows one variant, perhaps moved by whole device pixels. All are kept side by side in one sprite,
 * since making a sprite costs more than the rest of a frame, and a roll brings several changes at once.
 */
export function paintVariant(
  context: CanvasRenderingContext2D,
  { scale, sprite }: CrapsPictureStage,
  { key, box, count, draw }: Variants,
  variant: number,
  shift: Point = { x: 0, y: 0 },
): void {
  const [left, top] = [Math.floor(box.x * scale), Math.floor(box.y * scale)];
  const [width, height] = [Math.ceil(box.width * scale) + 1, Math.ceil(box.height * scale) + 1];
  const sheet = sprite(key, { width: (count * width) / scale, height: height / scale }, (paper) => {
    for (let each = 0; each < count; each++) {
      paper.setTransform(scale, 0, 0, scale, each * width - left, -top);
      draw(paper, each);
    }
  });
  const [x, y] = [left + Math.round(shift.x * scale), top + Math.round(shift.y * scale)];
  context.drawImage(sheet, variant * width, 0, width, height, x / scale, y / scale, width / scale, height / scale);
}

import { drawImage, fade, roundBox } from '../drawing.js';
import type { Box } from '../geometry.js';
import type { Sprites } from '../sprites.js';
import type { Skin } from './registry.js';

/** How much of the ground's colour lies over a picture, so that lines and pieces can still be told from it. */
const VEIL = 0.55;

interface Needs {
  readonly sprite: Sprites['sprite'];
  /** The page's `backdrop-src`, once it has loaded. */
  picture(): HTMLImageElement | null;
  skin(): Skin | undefined;
}

/** `Stage.backdrop`. What it draws is kept, so a painter may call it in every frame. */
export const backdropOf =
  ({ sprite, picture, skin }: Needs) =>
  (context: CanvasRenderingContext2D, { x, y, width, height }: Box, color: string, radius = 0): void => {
    const [image, worn] = [picture(), skin()];
    if (!image && !worn) return;
    const box = { x: 0, y: 0, width, height };
    const ground = sprite(`backdrop ${color} ${radius}`, box, (sheet) => {
      roundBox(sheet, box, radius, color);
      sheet.clip();
      drawImage(sheet, image, box, 'cover');
      if (image) roundBox(sheet, box, 0, fade(color, VEIL));
      else worn?.texture(sheet, box, Math.max(width, height) / 24);
    });
    context.drawImage(ground, x, y, width, height);
  };

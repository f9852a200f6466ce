import { drawImage, fade, roundBox } from '../drawing.js';
import type { Box } from '../geometry.js';
import type { Skin } from './registry.js';

/** How much of the ground's colour lies over a picture, so that lines and pieces can still be told from it. */
const VEIL = 0.55;

/** `Stage.backdrop`, given the page's picture and the skin. */
export const backdropOf =
  (picture: () => HTMLImageElement | null, skin: () => Skin | undefined) =>
  (context: CanvasRenderingContext2D, box: Box, color: string, radius = 0): void => {
    const [image, worn] = [picture(), skin()];
    if (!image && !worn) return;
    context.save();
    roundBox(context, box, radius, color);
    context.clip();
    if (image) {
      drawImage(context, image, box, 'cover');
      roundBox(context, box, 0, fade(color, VEIL));
    } else {
      context.translate(box.x, box.y);
      worn?.texture(context, { ...box, x: 0, y: 0 }, Math.max(box.width, box.height) / 24);
    }
    context.restore();
  };

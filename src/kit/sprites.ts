import type { Box, Size } from './geometry.js';

export type Draw = (context: CanvasRenderingContext2D) => void;

/** Drawings that are kept at one canvas's resolution. */
export class Sprites {
  /** Device pixels for each unit of the board. */
  scale = 1;
  context?: CanvasRenderingContext2D | null;
  readonly #kept = new Map<string, HTMLCanvasElement>();

  clear(): void {
    this.#kept.clear();
  }

  readonly sprite = (key: string, { width, height }: Size, draw: Draw): HTMLCanvasElement => {
    const id = `${key} ${width} ${height}`;
    let sprite = this.#kept.get(id);
    if (sprite) return sprite;
    // The board's own document has its fonts.
    sprite = (this.context?.canvas.ownerDocument ?? document).createElement('canvas');
    sprite.width = Math.max(1, Math.ceil(width * this.scale));
    sprite.height = Math.max(1, Math.ceil(height * this.scale));
    const context = sprite.getContext('2d');
    context?.scale(sprite.width / width, sprite.height / height);
    if (context) draw(context);
    this.#kept.set(id, sprite);
    return sprite;
  };

  readonly stamp = (key: string, box: Box, draw: Draw): void => {
    const { scale } = this;
    const sprite = this.sprite(key, box, draw);
    const snap = (place: number) => Math.round(place * scale) / scale;
    this.context?.drawImage(sprite, snap(box.x), snap(box.y), sprite.width / scale, sprite.height / scale);
  };

  /** Clears the canvas and draws on it in the board's units, from the bottom layer up. */
  paint(layers: readonly Draw[]): void {
    const { context, scale } = this;
    if (!context) return;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    for (const draw of layers) {
      context.save();
      context.scale(scale, scale);
      draw(context);
      context.restore();
    }
  }
}

import { fade, linear, radial } from '../../kit/index.js';

let kept: { color: string; lane: CanvasGradient; rays: CanvasGradient } | undefined;

/** The gradients that move with the picture. They are one unit long and scaled as they are painted, so they can be kept. */
export function glowsOf(context: CanvasRenderingContext2D, color: string): NonNullable<typeof kept> {
  if (kept?.color !== color) {
    const lane = linear(context, 0, 0, 0, 1, fade(color, 0.4), fade(color, 0.1));
    kept = { color, lane, rays: radial(context, 0, 0, 1, fade(color, 0.8), fade(color, 0)) };
  }
  return kept;
}

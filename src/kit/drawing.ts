import type { Effect } from './play/timeline.js';
import type { Box, Point } from './view.js';

type Context = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

export const TURN = 2 * Math.PI;

export const clamp = (value: number, min = 0, max = 1): number => Math.min(max, Math.max(min, value));
export const lerp = (from: number, to: number, progress: number): number => from + (to - from) * progress;
export const between = (from: Point, to: Point, progress: number): Point => ({ x: lerp(from.x, to.x, progress), y: lerp(from.y, to.y, progress) });
export const easeIn = (progress: number): number => progress * progress;
export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;
export const easeInOut = (progress: number): number => progress * progress * (3 - 2 * progress);

/** A steady pseudo-random number from 0 to 1 for each `index`, for grain and scatter that must not flicker. */
export const scatter = (index: number): number => Math.abs(Math.sin(index * 12.9898 + 1) * 43758.5453) % 1;

/** Lighter for an amount up to 1, darker for one down to -1. */
export const shade = (color: string, amount: number): string => `color-mix(in srgb,${color},${amount > 0 ? '#fff' : '#000'} ${Math.abs(amount) * 100}%)`;

export const fade = (color: string, opacity: number): string => `color-mix(in srgb,${color} ${clamp(opacity) * 100}%,transparent)`;

function withStops(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

/** Colours evenly spaced along a line. */
export const linear = (context: Context, x0: number, y0: number, x1: number, y1: number, ...colors: string[]): CanvasGradient =>
  withStops(context.createLinearGradient(x0, y0, x1, y1), colors);

/** Colours evenly spaced outward from a point. */
export const radial = (context: Context, x: number, y: number, radius: number, ...colors: string[]): CanvasGradient =>
  withStops(context.createRadialGradient(x, y, 0, x, y, radius), colors);

/** Fills the current path, or strokes it if a line width is given. */
export function ink(context: Context, paint: Paint, lineWidth?: number): void {
  if (lineWidth) {
    context.strokeStyle = paint;
    context.lineWidth = lineWidth;
    context.stroke();
  } else {
    context.fillStyle = paint;
    context.fill();
  }
}

export function circle(context: Context, x: number, y: number, radius: number, paint: Paint, lineWidth?: number): void {
  context.beginPath();
  context.arc(x, y, Math.max(0, radius), 0, TURN);
  ink(context, paint, lineWidth);
}

export function roundBox(context: Context, { x, y, width, height }: Box, radius: number, paint: Paint, lineWidth?: number): void {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  ink(context, paint, lineWidth);
}

/** Fills a polygon, or strokes an open line through the points. */
export function trace(context: Context, points: readonly Point[], paint: Paint, lineWidth?: number): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  ink(context, paint, lineWidth);
}

/** Bold text centred on a point. */
export function label(context: Context, text: string, x: number, y: number, size: number, font: string, paint: Paint, maxWidth?: number): void {
  context.font = `700 ${size}px ${font}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = paint;
  context.fillText(text, x, y, maxWidth);
}

/** Draws an image of any shape centred in a box, whole (`Math.min`) or covering it (`Math.max`). */
export function fitImage(context: Context, image: HTMLImageElement, { x, y, width, height }: Box, fit = Math.min): void {
  // An SVG without a size of its own reports none.
  const [naturalWidth, naturalHeight] = [image.naturalWidth || width, image.naturalHeight || height];
  const scale = fit(width / naturalWidth, height / naturalHeight);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, x + (width - naturalWidth * scale) / 2, y + (height - naturalHeight * scale) / 2, naturalWidth * scale, naturalHeight * scale);
}

/** Sparks that fly out from a point, fall and shrink. */
export const burst =
  ({ x, y }: Point, color: string, reach: number, sparks = 8): Effect =>
  (context, progress) => {
    for (let spark = 0; spark < sparks; spark++) {
      const angle = ((spark + scatter(spark + x)) / sparks) * TURN;
      const distance = reach * easeOut(progress) * (0.5 + scatter(spark + y) / 2);
      const drop = reach * 0.4 * easeIn(progress);
      circle(context, x + Math.cos(angle) * distance, y + Math.sin(angle) * distance + drop, reach * 0.09 * (1 - progress), color);
    }
  };

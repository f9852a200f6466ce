import type { Box, Point } from './geometry.js';

export const TURN = 2 * Math.PI;

export const clamp = (value: number, min = 0, max = 1): number => Math.min(max, Math.max(min, value));
export const lerp = (from: number, to: number, progress: number): number => from + (to - from) * progress;
/** On the way from one point to another: straight, or on a curve that bends towards `bend`. */
export const between = (from: Point, to: Point, progress: number, bend?: Point): Point =>
  bend
    ? between(between(from, bend, progress), between(bend, to, progress), progress)
    : { x: lerp(from.x, to.x, progress), y: lerp(from.y, to.y, progress) };
export const easeIn = (progress: number): number => progress * progress;
export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;
export const easeInOut = (progress: number): number => progress * progress * (3 - 2 * progress);

/** A steady pseudo-random number from 0 to 1 for each `index`, for grain and scatter that must not flicker. */
export const scatter = (index: number): number => Math.abs(Math.sin(index * 12.9898 + 1) * 43758.5453) % 1;

/** Lighter for an amount up to 1, darker for one down to -1. */
export const shade = (color: string, amount: number): string =>
  `color-mix(in srgb,${color},${amount > 0 ? '#fff' : '#000'} ${Math.abs(amount) * 100}%)`;

/** Never quite clear, since that would be clear black, and a gradient to it would darken. */
export const fade = (color: string, opacity: number): string =>
  `color-mix(in srgb,${color} ${clamp(opacity, 0.003) * 100}%,transparent)`;

function withStops(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

/** Colours evenly spaced along a line. */
export const linear = (
  context: CanvasRenderingContext2D,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  ...colors: string[]
): CanvasGradient => withStops(context.createLinearGradient(x0, y0, x1, y1), colors);

/** Colours evenly spaced outward from a point. */
export const radial = (
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  ...colors: string[]
): CanvasGradient => withStops(context.createRadialGradient(x, y, 0, x, y, radius), colors);

/** Fills the current path, or strokes it if a line width is given. */
export function ink(context: CanvasRenderingContext2D, paint: string | CanvasGradient, lineWidth?: number): void {
  if (lineWidth) {
    context.strokeStyle = paint;
    context.lineWidth = lineWidth;
    context.stroke();
  } else {
    context.fillStyle = paint;
    context.fill();
  }
}

export function circle(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  paint: string | CanvasGradient,
  lineWidth?: number,
): void {
  context.beginPath();
  context.arc(x, y, Math.max(0, radius), 0, TURN);
  ink(context, paint, lineWidth);
}

export function roundBox(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Box,
  radius: number,
  paint: string | CanvasGradient,
  lineWidth?: number,
): void {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  ink(context, paint, lineWidth);
}

/** Points from their x and y in turn. */
export const points = (...numbers: number[]): Point[] =>
  numbers.flatMap((x, index) => (index % 2 ? [] : { x, y: numbers[index + 1] }));

/** Fills a polygon, or strokes an open line through the points. */
export function trace(
  context: CanvasRenderingContext2D,
  corners: readonly Point[],
  paint: string | CanvasGradient,
  lineWidth?: number,
): void {
  context.beginPath();
  for (const { x, y } of corners) context.lineTo(x, y);
  ink(context, paint, lineWidth);
}

/** Bold text centred on a point. */
export function drawText(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  size: number,
  font: string,
  paint: string | CanvasGradient,
  maxWidth?: number,
): void {
  context.font = `700 ${size}px ${font}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = paint;
  context.fillText(text, x, y, maxWidth);
}

/** Draws an image of any shape centred in a box, whole or covering it. One that has not loaded is left out. */
export function drawImage(
  context: CanvasRenderingContext2D,
  image: HTMLImageElement | null,
  { x, y, width, height }: Box,
  fit: 'contain' | 'cover' = 'contain',
): void {
  if (!image) return;
  // An SVG without a size of its own reports none.
  const [naturalWidth, naturalHeight] = [image.naturalWidth || width, image.naturalHeight || height];
  const scale = (fit === 'cover' ? Math.max : Math.min)(width / naturalWidth, height / naturalHeight);
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    image,
    x + (width - naturalWidth * scale) / 2,
    y + (height - naturalHeight * scale) / 2,
    naturalWidth * scale,
    naturalHeight * scale,
  );
}

/** Sparks that fly out from a point, fall and shrink. */
export const burst =
  ({ x, y }: Point, color: string, reach: number, sparks = 8) =>
  (context: CanvasRenderingContext2D, progress: number): void => {
    const radius = reach * 0.09 * (1 - progress);
    const drop = reach * 0.4 * easeIn(progress);
    context.beginPath();
    for (let spark = 0; spark < sparks; spark++) {
      const angle = ((spark + scatter(spark + x)) / sparks) * TURN;
      const distance = reach * easeOut(progress) * (0.5 + scatter(spark + y) / 2);
      const place = [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance + drop] as const;
      context.moveTo(...place);
      context.arc(...place, radius, 0, TURN);
    }
    ink(context, color);
  };

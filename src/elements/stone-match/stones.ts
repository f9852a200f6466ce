import {
  TURN,
  circle,
  drawImage,
  fade,
  linear,
  points,
  radial,
  roundBox,
  shade,
  trace,
  type Draw,
  type Point,
} from '../../kit/index.js';
import { BOMB, COLUMN, KIND, PHONE, PRISM, ROW } from '../../logic/stone-match/board.js';
import { CELL, around } from './scene.js';
import { penOf, type Pen } from './sprites.js';
import type { Kind, StonePictureStage } from './types.js';

type Context = CanvasRenderingContext2D;

export const ORIGIN = { x: 0, y: 0 };

/** The kinds whose colours go round a prism. */
const RAINBOW = [1, 6, 4, 3, 2, 5];

/** The right half of each kind's outline, as x and y from the top down. */
const OUTLINES = [
  [0, -9, 5, -14, 12, -14, 17, -8, 16, 0, 0, 16],
  [9, -14, 17, -4, 0, 16],
  [9, -14, 14, -9, 14, 9, 9, 14],
  [0, -17, 6, -7, 17, -4, 10, 4, 11, 16, 0, 11],
  [2, -16, 17, 11, 15, 14],
  [0, -17, 15, -8, 15, 8, 0, 17],
  [0, -18, 11, -2, 13, 6, 10, 13, 4, 16],
];

export const colorOf = (stage: StonePictureStage, stone: number): string =>
  stone & KIND ? stage.colors[`stone-${(stone & KIND) as Kind}`] : '#fff';

/** Points round the origin, clockwise. */
export const ring = (count: number, radiusOf: (index: number) => number): Point[] =>
  Array.from({ length: count }, (_, index) => ({
    x: radiusOf(index) * Math.sin((index * TURN) / count),
    y: -radiusOf(index) * Math.cos((index * TURN) / count),
  }));

function outlineOf(kind: number): Point[] {
  const right = points(...OUTLINES[kind - 1]);
  return [...right, ...right.flatMap(({ x, y }) => (x ? { x: -x, y } : [])).reverse()];
}

/** A cut gem: a flat table, and a facet down to each edge that is lit from the top left. */
function cut(
  context: Context,
  outline: Point[],
  color: string,
  facetColor: (index: number) => string = () => color,
): void {
  const table = outline.map(({ x, y }) => ({ x: x * 0.56, y: y * 0.56 - 0.5 }));
  trace(
    context,
    outline.map(({ x, y }) => ({ x, y: y + 2 })),
    '#0006',
  );
  trace(context, outline, color);
  outline.forEach((from, index) => {
    const next = (index + 1) % outline.length;
    const to = outline[next];
    const light = Math.cos(Math.atan2(to.y - from.y, to.x - from.x) + 0.6);
    trace(context, [from, to, table[next], table[index]], shade(facetColor(index), light * (light > 0 ? 0.5 : 0.36)));
  });
  trace(context, table, linear(context, -7, -9, 7, 9, shade(color, 0.45), color, shade(color, -0.08)));
  trace(context, [...table, table[0]], '#fff6', 0.5);
  const glint = table[table.length - 1];
  trace(
    context,
    ring(8, (index) => (index % 2 ? 0.9 : 4)).map(({ x, y }) => ({ x: x + glint.x, y: y + glint.y })),
    '#fff',
  );
}

function drawPhone(stage: StonePictureStage, context: Context): void {
  const body = { x: -10.5, y: -18, width: 21, height: 36 };
  roundBox(context, body, 4.5, '#141414');
  roundBox(context, body, 4.5, '#f6f6f6', 1.3);
  roundBox(
    context,
    { x: -8.5, y: -16, width: 17, height: 32 },
    3,
    linear(context, -8, -16, 8, 16, ...[2, 5, 1].map((kind) => colorOf(stage, kind))),
  );
  roundBox(context, { x: -3, y: -14.6, width: 6, height: 2 }, 1, '#141414');
  for (const y of [-4, 2]) trace(context, points(-4, y, 0, y + 4, 4, y), '#fff', 1.8);
}

/** Streaks of light along x on whatever has been drawn, and an arrowhead at each end. The stone keeps its outline and colour. */
function drawStripes(context: Context, color: string): void {
  context.globalCompositeOperation = 'source-atop';
  for (const y of [-6, 0, 6]) {
    const streak = points(-17, y, -4, y - 1.2, 4, y - 1.2, 17, y, 4, y + 1.2, -4, y + 1.2, -17, y);
    trace(context, streak, fade(shade(color, -0.5), 0.8), 1.3);
    trace(context, streak, '#fff');
  }
  context.globalCompositeOperation = 'source-over';
  for (const side of [-1, 1]) {
    const arrowhead = points(14.5 * side, -5.5, 19.5 * side, 0, 14.5 * side, 5.5, 15.5 * side, 0, 14.5 * side, -5.5);
    trace(context, arrowhead, shade(color, -0.7), 1.5);
    trace(context, arrowhead, '#fff');
  }
}

/** A ring of fire in a bomb's own colour. Its dark middle sets off the stone's outline. */
function drawBlaze(context: Context, color: string): void {
  const flames = ring(24, (index) => (index % 2 ? 17 : index % 6 === 3 ? 26 : 20));
  trace(context, flames, radial(context, 0, 0, 24, color, color, color, shade(color, 0.7), '#fff'));
  trace(context, [...flames, flames[0]], shade(color, -0.3), 0.6);
  circle(context, 0, 0, 15.5, shade(color, -0.75));
}

/** Every colour round the rim, and again, paler, in a star on the table. */
function drawPrism(stage: StonePictureStage, context: Context): void {
  const hue = (index: number) => colorOf(stage, RAINBOW[index >> 1]);
  cut(
    context,
    ring(12, () => 17),
    '#fff',
    hue,
  );
  const star = ring(12, (index) => (index % 2 ? 13 : 7));
  star.forEach((corner, index) =>
    trace(context, [ORIGIN, corner, star[(index + 1) % 12]], shade(hue(index), index % 2 ? 0.35 : 0.7)),
  );
}

function drawStone(stage: StonePictureStage, context: Context, stone: number): void {
  const { tokenSrc, stoneSrcs } = stage.settings;
  const image = stage.image(stone === PHONE ? tokenSrc : stoneSrcs[(stone & KIND) - 1]);
  const color = colorOf(stage, stone);
  const size = stone & BOMB ? 0.82 : stone & (ROW | COLUMN) ? 0.92 : 1;
  if (stone === PHONE || stone === PRISM) {
    const halo = stone === PHONE ? stage.colors.delivery : color;
    circle(context, 0, 0, CELL / 2, radial(context, 0, 0, CELL / 2, halo, fade(halo, 0.8), fade(halo, 0)));
  }
  if (stone & BOMB) drawBlaze(context, color);

  context.save();
  context.scale(size, size);
  if (image) drawImage(context, image, around(ORIGIN, ORIGIN, stone === PHONE ? CELL - 2 : CELL - 6));
  else if (stone === PHONE) drawPhone(stage, context);
  else if (stone === PRISM) drawPrism(stage, context);
  else cut(context, outlineOf(stone & KIND), color);
  context.restore();

  if (stone & COLUMN) context.rotate(TURN / 4);
  if (stone & (ROW | COLUMN)) drawStripes(context, color);
}

export const stonePen = (stage: StonePictureStage, context: Context, stone: number, detail?: number): Pen =>
  penOf(stage, context, `stone-${stone}`, (sprite) => drawStone(stage, sprite, stone), 1, detail);

export function paintStone(stage: StonePictureStage, context: Context, stone: number, place: Point, size = 1): void {
  // A stone that is enlarged much is drawn larger, to stay sharp.
  stonePen(stage, context, stone, size > 1.5 ? 4 : 1)(place, size);
}

/** A gold star. */
export function paintStar(stage: StonePictureStage, context: Context, place: Point, size: number): void {
  const draw: Draw = (sprite) =>
    cut(
      sprite,
      ring(10, (index) => (index % 2 ? 9.5 : 19)),
      stage.colors.delivery,
    );
  penOf(stage, context, 'star', draw)(place, size);
}

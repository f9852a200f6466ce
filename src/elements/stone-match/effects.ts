import { between, burst, circle, clamp, easeIn, easeOut, fade, label, lerp, radial, roundBox, scatter, trace } from '../../kit/drawing.js';
import type { Point } from '../../kit/view.js';
import { BOMB, COLUMN, PHONE, PRISM, ROW } from '../../logic/stone-match/board.js';
import type { Blast, Wave } from '../../logic/stone-match/wave.js';
import { CELL, around, centreOf, type Scene } from './scene.js';
import { colorOf, paintStone, ring } from './stones.js';
import type { StoneStage } from './types.js';

const VANISH_MS = 190;
/** From a special going off to its stones vanishing, and to the next special in a chain. */
const FUSE_MS = 110;
const LONGEST_CHAIN = 5;
const FINALE_MS = 1500;

function sparkle(stage: StoneStage, place: Point, stone: number, reach: number, delay: number): void {
  stage.effect(reach * 14, (context, progress) => burst(place, colorOf(stage, stone), reach)(context, progress), delay);
}

function showPoints(stage: StoneStage, { x, y }: Point, points: number, size: number, duration: number): void {
  stage.effect(duration, (context, progress) => {
    const text = `+${stage.number(points)}`;
    const place = [clamp(x, size * 2, stage.size.width - size * 2), Math.max(size, y - 18 * easeOut(progress))] as const;
    context.globalAlpha = clamp(3 - 3 * progress);
    context.lineJoin = 'round';
    label(context, text, ...place, size, stage.font, '#fff');
    context.lineWidth = size / 4;
    context.strokeStyle = '#14121f';
    context.strokeText(text, ...place);
    context.fillText(text, ...place);
  });
}

/** Beams along lines, a shock wave from a bomb, and from a prism a ray to each stone that it takes. */
function showBlast(stage: StoneStage, { cell, power, kind, reach, taken }: Blast, delay: number): void {
  const centre = centreOf(stage, cell);
  const { x, y } = centre;
  const breadth = (2 * reach + 1) * CELL;
  const draw = (context: CanvasRenderingContext2D, progress: number) => {
    const color = colorOf(stage, kind);
    const spread = easeOut(clamp(progress * 2));
    const length = spread * 12 * CELL;
    const beam = (from: Point, to: Point, width: number) => {
      for (const share of [1, 0.7, 0.4]) trace(context, [from, to], fade(color, 0.22), width * share);
      trace(context, [from, to], '#fff', (2 + width / 6) * (1 - progress));
    };
    context.globalAlpha = 1 - easeIn(progress);
    context.globalCompositeOperation = 'lighter';
    context.lineCap = 'round';
    if (power & ROW) beam({ x: x - length, y }, { x: x + length, y }, breadth);
    if (power & COLUMN) beam({ x, y: y - length }, { x, y: y + length }, breadth);
    if (power === PRISM) for (const target of taken) beam(centre, between(centre, centreOf(stage, target), spread), 5);
    if (power === BOMB) {
      roundBox(context, around(centre, centre, breadth * spread), 14, radial(context, x, y, breadth, '#fff9', fade(color, 0.4), fade(color, 0)));
      circle(context, x, y, breadth * 0.75 * easeOut(progress), '#fff', 5 * (1 - progress));
    }
  };
  stage.effect(420, draw, delay);
}

/** Takes a wave's gems out of the scene, each when its blast reaches it. Returns the time until they are gone. */
export function showWave(stage: StoneStage, { gems }: Scene, { cells, blasts, prizes }: Wave, points: number): number {
  const fuse = (index: number) => Math.min(index, LONGEST_CHAIN) * FUSE_MS;
  for (const cell of cells) {
    const stone = gems[cell]?.stone ?? 0;
    const place = centreOf(stage, cell);
    const prize = prizes.find(([prizeCell]) => prizeCell === cell);
    const wait = fuse(prize ? blasts.length : blasts.findLastIndex((blast) => blast.cell === cell || blast.taken.includes(cell)) + 1);
    stage.effect(wait + VANISH_MS, (context, progress) => {
      const gone = clamp((progress * (wait + VANISH_MS) - wait) / VANISH_MS);
      paintStone(stage, context, stone, place, 1 + gone - 2 * easeIn(gone));
      if (prize) paintStone(stage, context, prize[1], place, gone * (3.5 - 2.5 * gone));
      else if (gone) circle(context, place.x, place.y, 8 + 14 * easeOut(gone), '#fff', 3 * (1 - gone));
    });
    sparkle(stage, place, stone, 32, wait + 60);
  }
  blasts.forEach((blast, index) => showBlast(stage, blast, fuse(index)));
  for (const cell of cells) gems[cell] = undefined;
  showPoints(stage, centreOf(stage, cells[1]), points, 15, 800);
  return fuse(blasts.length) + VANISH_MS;
}

/** The phone rises out of the bottom row, among rays and fireworks. Returns the time that it takes. */
export function showDelivery(stage: StoneStage, cell: number, points: number): number {
  const { width, height } = stage.size;
  const middle = { x: width / 2, y: height / 2 };
  const size = Math.min(width, height) / CELL / 2.4;
  stage.effect(FINALE_MS, (context, progress) => {
    const { delivery, tray } = stage.colors;
    const rise = easeOut(clamp(progress * 3));
    const place = between(centreOf(stage, cell), middle, rise);
    context.globalAlpha = clamp(8 - 8 * progress);
    roundBox(context, { x: 0, y: 0, width, height }, 0, fade(tray, 0.8 * rise));
    context.save();
    context.translate(place.x, place.y);
    context.rotate(progress);
    const rays = ring(36, (index) => (index % 3 ? width * rise : 0));
    trace(context, rays, radial(context, 0, 0, width * 0.7, fade(delivery, 0.8), fade(delivery, 0)));
    context.restore();
    paintStone(stage, context, PHONE, place, lerp(1, size, rise));
  });
  for (let kind = 1; kind <= 7; kind++) {
    sparkle(stage, { x: (width * kind) / 8, y: height * lerp(0.15, 0.8, scatter(kind)) }, kind, 60, 100 + 500 * scatter(kind + 7));
  }
  showPoints(stage, { x: middle.x, y: height * 0.85 }, points, 28, FINALE_MS);
  return FINALE_MS;
}

/** One slow pulse around the board's edge. */
export function showWarning(stage: StoneStage): void {
  const edge = { x: 0, y: 0, ...stage.size };
  stage.effect(900, (context, progress) => roundBox(context, edge, 8, fade('#ff4d4d', Math.sin(Math.PI * progress)), 8));
}

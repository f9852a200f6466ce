import { between, clamp, easeOut, fade, lerp, radial, scatter, trace, type Point } from '../../kit/index.js';
import { PHONE } from '../../logic/stone-match/board.js';
import { showPoints, sparkle } from './effects.js';
import { CELL, centreOf } from './scene.js';
import { paintStar, paintStone, ring } from './stones.js';
import type { StoneStage } from './types.js';

type Context = CanvasRenderingContext2D;

const FINALE_MS = 1500;
const FLOURISH_MS = 1000;

export const middleOf = ({ size }: StoneStage): Point => ({ x: size.width / 2, y: size.height / 2 });

function paintRays(stage: StoneStage, context: Context, place: Point, reach: number, turn: number): void {
  context.save();
  context.translate(place.x, place.y);
  context.rotate(turn);
  const { delivery } = stage.colors;
  const rays = ring(36, (index) => (index % 3 ? reach * 1.4 : 0));
  trace(context, rays, radial(context, 0, 0, reach, fade(delivery, 0.8), fade(delivery, 0)));
  context.restore();
}

function fireworks(stage: StoneStage): void {
  const { width, height } = stage.size;
  for (let kind = 1; kind <= 7; kind++) {
    const place = { x: (width * kind) / 8, y: height * lerp(0.15, 0.8, scatter(kind)) };
    sparkle(stage, place, kind, 60, 100 + 500 * scatter(kind + 7));
  }
}

/** Rays and fireworks over the game, which goes on. */
export function showFlourish(stage: StoneStage): void {
  stage.effect(FLOURISH_MS, (context, progress) => {
    context.globalAlpha = 0.7 * Math.sin(Math.PI * progress);
    paintRays(stage, context, middleOf(stage), stage.size.width * 0.7 * easeOut(progress), progress);
  });
  fireworks(stage);
}

/** Dims the board behind rays and whatever `draw` raises. Returns the time that it takes. */
function finale(stage: StoneStage, draw: (context: Context, progress: number, rise: number) => void): number {
  const { width, height } = stage.size;
  stage.effect(FINALE_MS, (context, progress) => {
    const rise = easeOut(clamp(progress * 3));
    context.globalAlpha = clamp(8 - 8 * progress);
    context.fillStyle = fade(stage.colors.tray, 0.8 * rise);
    context.fillRect(0, 0, width, height);
    paintRays(stage, context, middleOf(stage), width * 0.7 * rise, progress);
    draw(context, progress, rise);
  });
  fireworks(stage);
  return FINALE_MS;
}

/** The phone rises out of the bottom row. */
export function showDelivery(stage: StoneStage, cell: number, points: number): number {
  const { width, height } = stage.size;
  const size = Math.min(width, height) / CELL / 2.4;
  const time = finale(stage, (context, _, rise) =>
    paintStone(stage, context, PHONE, between(centreOf(stage, cell), middleOf(stage), rise), lerp(1, size, rise)),
  );
  showPoints(stage, { x: width / 2, y: height * 0.85 }, points, 28, time);
  return time;
}

/** A quest's stars land one by one in their places. */
export function showStars(stage: StoneStage, won: number, places: number): number {
  const { x, y } = middleOf(stage);
  const size = stage.size.width / CELL / 3.8;
  return finale(stage, (context, progress, rise) => {
    for (let star = 0; star < places; star++) {
      const side = star - (places - 1) / 2;
      const place = { x: x + side * size * CELL * 1.1, y: y + Math.abs(side) * 16 };
      const landed = clamp(progress * 6 - 0.6 - star);
      paintStar(stage, context, place, size * rise, false);
      if (star < won && landed) paintStar(stage, context, place, size * landed * (3.2 - 2.2 * landed));
    }
  });
}

import { between, clamp, easeOut, lerp, scatter, trace, type Point } from '../../kit/index.js';
import { PHONE } from '../../logic/stone-match/board.js';
import { showPoints, sparkle } from './effects.js';
import { glowsOf } from './glow.js';
import { CELL, centreOf } from './scene.js';
import { paintStone, ring } from './stones.js';
import type { StoneStage } from './types.js';

type Context = CanvasRenderingContext2D;

const DELIVERY_MS = 1500;
const FLOURISH_MS = 1000;
const RAYS = ring(36, (index) => (index % 3 ? 1.4 : 0));

export const middleOf = ({ size }: StoneStage): Point => ({ x: size.width / 2, y: size.height / 2 });

function paintRays(stage: StoneStage, context: Context, place: Point, reach: number, turn: number): void {
  context.save();
  context.translate(place.x, place.y);
  context.rotate(turn);
  context.scale(reach, reach);
  trace(context, RAYS, glowsOf(context, stage.colors.delivery).rays);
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

/** The board dims, and the phone rises out of the bottom row in front of rays. Returns the time that it takes. */
export function showDelivery(stage: StoneStage, cell: number, points: number): number {
  const { width, height } = stage.size;
  const size = Math.min(width, height) / CELL / 2.4;
  stage.effect(DELIVERY_MS, (context, progress) => {
    const rise = easeOut(clamp(progress * 3));
    const opacity = clamp(8 - 8 * progress);
    context.globalAlpha = 0.8 * rise * opacity;
    context.fillStyle = stage.colors.tray;
    context.fillRect(0, 0, width, height);
    context.globalAlpha = opacity;
    paintRays(stage, context, middleOf(stage), width * 0.7 * rise, progress);
    paintStone(stage, context, PHONE, between(centreOf(stage, cell), middleOf(stage), rise), lerp(1, size, rise));
  });
  fireworks(stage);
  showPoints(stage, { x: width / 2, y: height * 0.85 }, points, 28, DELIVERY_MS);
  return DELIVERY_MS;
}

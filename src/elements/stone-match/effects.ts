import { TURN, burst, circle, clamp, easeIn, easeOut, roundBox, scatter, type Point } from '../../kit/index.js';
import { BOMB, COLUMN, CRATE, KIND, PHONE, ROW } from '../../logic/stone-match/board.js';
import type { StoneMatchCue } from '../../logic/stone-match/types.js';
import { showBlast } from './blasts.js';
import { flyToGoals } from './goal-strip.js';
import { paintNumber, widthOf } from './numerals.js';
import { CELL, centreOf, type Scene } from './scene.js';
import { colorOf, paintStone } from './stones.js';
import { tilePen } from './tiles.js';
import type { StoneStage } from './types.js';

type Cue<Type> = Extract<StoneMatchCue, { type: Type }>;

const VANISH_MS = 190;
/** From a special going off to its stones vanishing, and to the next special in a chain. */
const FUSE_MS = 110;
const LONGEST_CHAIN = 5;
const COLLECT_MS = 260;

export function sparkle(stage: StoneStage, place: Point, stone: number, reach: number, delay = 0): void {
  stage.effect(reach * 14, (context, progress) => burst(place, colorOf(stage, stone), reach)(context, progress), delay);
}

/**
 * Draws the specials of these gems' kinds out of sight, one to a frame, while little else moves.
 * A sprite's first drawing is slow, and would otherwise fall in the busiest frame of a wave.
 */
export function prepareSpecials(stage: StoneStage, gems: Scene['gems'], duration: number): void {
  if (stage.options.rules === 'classic') return;
  const kinds = new Set(gems.map((gem) => (gem?.stone ?? 0) & KIND));
  const specials = [...kinds].flatMap((kind) => (kind ? [kind | ROW, kind | COLUMN, kind | BOMB] : []));
  specials.forEach((stone, index) => {
    const time = duration / (specials.length + 1);
    stage.effect(time, (context) => paintStone(stage, context, stone, { x: -CELL, y: 0 }), (index + 0.5) * time);
  });
}

export function showPoints(stage: StoneStage, { x, y }: Point, points: number, size: number, duration: number): void {
  const text = `+${stage.number(points)}`;
  const margin = Math.min((size * widthOf(text)) / 2 + 4, stage.size.width / 2);
  stage.effect(duration, (context, progress) => {
    const grown = 0.5 + 0.5 * easeOut(clamp(progress * 6));
    const place = { x: clamp(x, margin, stage.size.width - margin), y: Math.max(size, y - 18 * easeOut(progress)) };
    context.globalAlpha = clamp(3 - 3 * progress);
    paintNumber(stage, context, text, place, size * grown, size > 20 ? stage.colors.delivery : '#fff');
  });
}

/** What was on a cell stays until `wait` is over, and then flies apart in splinters. */
function shatter(stage: StoneStage, cell: number, tile: number, wait: number): void {
  const place = centreOf(stage, cell);
  if (wait && tile & CRATE) stage.effect(wait, (context) => tilePen(stage, context, tile)(place));
  const draw = (context: CanvasRenderingContext2D, progress: number) => {
    context.fillStyle = tile & CRATE ? stage.colors.crate : stage.colors.frost;
    context.globalAlpha = 1 - easeIn(progress);
    for (let piece = 0; piece < 5; piece++) {
      const [angle, distance] = [((piece + scatter(cell + piece)) / 5) * TURN, 8 + 30 * easeOut(progress)];
      context.save();
      context.translate(
        place.x + distance * Math.cos(angle),
        place.y + distance * Math.sin(angle) + 40 * easeIn(progress),
      );
      context.rotate(angle + 5 * progress);
      context.fillRect(-7, -2.5, 14, 5);
      context.restore();
    }
  };
  stage.effect(520, draw, wait);
}

/** Takes a wave's gems out of the scene, each when its blast reaches it. Returns the time until they are gone. */
export function showWave(stage: StoneStage, scene: Scene, { wave, points, worn, gains }: Cue<'burst'>): number {
  const { gems, tiles } = scene;
  const { cells, blasts, prizes } = wave;
  const fuse = (index: number) => Math.min(index, LONGEST_CHAIN) * FUSE_MS;
  const waitOf = (cell: number) =>
    fuse(blasts.findLastIndex((blast) => blast.cell === cell || blast.taken.includes(cell)) + 1);
  for (const cell of cells) {
    const stone = gems[cell]?.stone ?? 0;
    const place = centreOf(stage, cell);
    const prize = prizes.find(([prizeCell]) => prizeCell === cell);
    const wait = prize ? fuse(blasts.length) : waitOf(cell);
    stage.effect(wait + VANISH_MS, (context, progress) => {
      const gone = clamp((progress * (wait + VANISH_MS) - wait) / VANISH_MS);
      paintStone(stage, context, stone, place, 1 + gone - 2 * easeIn(gone));
      if (!gone) return;
      if (prize) paintStone(stage, context, prize[1], place, gone * (3.5 - 2.5 * gone));
      else circle(context, place.x, place.y, 8 + 14 * easeOut(gone), '#fff', 3 * (1 - gone));
    });
    sparkle(stage, place, stone, 32, wait + 60);
    gems[cell] = undefined;
  }
  for (const [cell, tile] of worn) {
    shatter(stage, cell, tiles[cell], wave.struck.includes(cell) ? FUSE_MS : waitOf(cell));
    tiles[cell] = tile;
  }
  blasts.forEach((blast, index) => showBlast(stage, blast, fuse(index)));
  if (cells.length > 12 || blasts.some(({ power }) => power === BOMB))
    scene.shake = { progress: stage.tween(450), reach: Math.min(7, 2 + cells.length / 8) };
  flyToGoals(stage, scene, gains, waitOf);
  const size = Math.min(40, 11 + Math.sqrt(points) * 0.8);
  showPoints(stage, centreOf(stage, cells[1] ?? cells[0]), points, size, 500 + 20 * size);
  return fuse(blasts.length) + VANISH_MS;
}

/** A quest's tokens drop out of the board. Returns the time that it takes. */
export function showCollection(stage: StoneStage, scene: Scene, { cells, points, gains }: Cue<'collect'>): number {
  for (const cell of cells) {
    const { x, y } = centreOf(stage, cell);
    scene.gems[cell] = undefined;
    stage.effect(COLLECT_MS, (context, progress) =>
      paintStone(stage, context, PHONE, { x, y: y + (CELL / 2) * easeIn(progress) }, 1 - easeIn(progress) / 2),
    );
    sparkle(stage, { x, y }, 0, 50, COLLECT_MS / 2);
  }
  flyToGoals(stage, scene, gains, () => COLLECT_MS);
  showPoints(stage, centreOf(stage, cells[0]), points, 24, 1000);
  return COLLECT_MS;
}

/** One slow pulse around the board's edge. */
export function showWarning(stage: StoneStage): void {
  const edge = { x: 0, y: 0, ...stage.size };
  stage.effect(900, (context, progress) => {
    context.globalAlpha = Math.sin(Math.PI * progress);
    roundBox(context, edge, 8, stage.colors.danger, 8);
  });
}

import { between, circle, clamp, easeIn, easeOut, fade, linear, radial, trace } from '../../kit/index.js';
import { BOMB, COLUMN, KIND, PRISM, ROW } from '../../logic/stone-match/board.js';
import type { Blast } from '../../logic/stone-match/wave.js';
import { CELL, centreOf } from './scene.js';
import { penOf, type Pen } from './sprites.js';
import { colorOf } from './stones.js';
import type { StoneStage } from './types.js';

type Context = CanvasRenderingContext2D;

const BLAST_MS = 520;

/** For each kind, a ball of light that is white at its heart. */
function flarePen(stage: StoneStage, context: Context): Pen {
  const draw = (sheet: Context, kind: number) => {
    const color = colorOf(stage, kind);
    circle(sheet, 0, 0, CELL / 2, radial(sheet, 0, 0, CELL / 2, '#fff', color, fade(color, 0.3), fade(color, 0)));
  };
  return penOf(stage, context, 'flares', draw, KIND + 1, 2);
}

/** A beam both ways from the origin along x, with a flare at each end. */
function paintBeam(stage: StoneStage, context: Context, kind: number, length: number, breadth: number): void {
  const sprite = stage.sprite(`beam-${kind}`, { width: 2, height: CELL }, (beam) => {
    const color = colorOf(stage, kind);
    beam.fillStyle = linear(beam, 0, 0, 0, CELL, fade(color, 0), color, '#fff', color, fade(color, 0));
    beam.fillRect(0, 0, 2, CELL);
  });
  context.drawImage(sprite, -length, -breadth / 2, 2 * length, breadth);
  for (const x of [-length, length]) flarePen(stage, context)({ x, y: 0 }, 0.6 + breadth / CELL, kind);
}

/** Beams along lines, a shock wave from a bomb, and from a prism a ray to each stone that it takes. */
export function showBlast(stage: StoneStage, { cell, power, kind, reach, taken }: Blast, delay: number): void {
  const centre = centreOf(stage, cell);
  const breadth = (2 * reach + 1) * CELL;
  const draw = (context: Context, progress: number) => {
    const color = colorOf(stage, kind);
    const flare = flarePen(stage, context);
    const spread = easeOut(clamp(progress * 1.6));
    context.globalAlpha = 1 - easeIn(progress);
    context.lineCap = 'round';
    flare(centre, (power === BOMB ? (1.5 * breadth) / CELL : 2.5) * (0.2 + 0.8 * spread), kind);
    if (power === PRISM) {
      const ends = taken.map((target) => between(centre, centreOf(stage, target), spread));
      const rays = ends.flatMap((end) => [centre, end]);
      context.lineJoin = 'round';
      trace(context, rays, color, 6 * (1 - progress));
      trace(context, rays, '#fff', 2.5 * (1 - progress));
      for (const end of ends) flare(end, 0.9, kind);
    } else if (power === BOMB) {
      const radius = breadth * 1.1 * easeOut(progress);
      circle(context, centre.x, centre.y, radius, color, 14 * (1 - progress));
      circle(context, centre.x, centre.y, radius, '#fff', 5 * (1 - progress));
      circle(context, centre.x, centre.y, radius * 0.6, '#fff', 3 * (1 - progress));
    } else {
      const beam = [Math.max(stage.size.width, stage.size.height) * spread, breadth * (1.3 - progress)] as const;
      context.translate(centre.x, centre.y);
      if (power & ROW) paintBeam(stage, context, kind, ...beam);
      context.rotate(Math.PI / 2);
      if (power & COLUMN) paintBeam(stage, context, kind, ...beam);
    }
  };
  stage.effect(BLAST_MS, draw, delay);
}

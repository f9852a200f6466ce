import { between, circle, clamp, easeIn, easeOut, fade, linear, radial, trace, type Point } from '../../kit/index.js';
import { BOMB, COLUMN, PRISM, ROW } from '../../logic/stone-match/board.js';
import type { Blast } from '../../logic/stone-match/wave.js';
import { CELL, centreOf } from './scene.js';
import { colorOf, paintSprite } from './stones.js';
import type { StoneStage } from './types.js';

type Context = CanvasRenderingContext2D;

const BLAST_MS = 520;

/** A ball of light, white at its heart. */
function paintFlare(stage: StoneStage, context: Context, kind: number, place: Point, size: number): void {
  paintSprite(stage, context, `flare-${kind}`, place, size, (sprite) => {
    const color = colorOf(stage, kind);
    circle(sprite, 0, 0, CELL / 2, radial(sprite, 0, 0, CELL / 2, '#fff', color, fade(color, 0.3), fade(color, 0)));
  });
}

/** A beam both ways from the origin along x, with a flare at each end. */
function paintBeam(stage: StoneStage, context: Context, kind: number, length: number, breadth: number): void {
  const sprite = stage.sprite(`beam-${kind}`, { width: 2, height: CELL }, (beam) => {
    const color = colorOf(stage, kind);
    beam.fillStyle = linear(beam, 0, 0, 0, CELL, fade(color, 0), color, '#fff', color, fade(color, 0));
    beam.fillRect(0, 0, 2, CELL);
  });
  context.drawImage(sprite, -length, -breadth / 2, 2 * length, breadth);
  for (const x of [-length, length]) paintFlare(stage, context, kind, { x, y: 0 }, 0.6 + breadth / CELL);
}

/** Beams along lines, a shock wave from a bomb, and from a prism a ray to each stone that it takes. */
export function showBlast(stage: StoneStage, { cell, power, kind, reach, taken }: Blast, delay: number): void {
  const centre = centreOf(stage, cell);
  const breadth = (2 * reach + 1) * CELL;
  const draw = (context: Context, progress: number) => {
    const color = colorOf(stage, kind);
    const spread = easeOut(clamp(progress * 1.6));
    context.globalAlpha = 1 - easeIn(progress);
    context.lineCap = 'round';
    paintFlare(stage, context, kind, centre, (power === BOMB ? (1.5 * breadth) / CELL : 2.5) * (0.2 + 0.8 * spread));
    if (power === PRISM) {
      const ends = taken.map((target) => between(centre, centreOf(stage, target), spread));
      const rays = ends.flatMap((end) => [centre, end]);
      context.lineJoin = 'round';
      trace(context, rays, color, 6 * (1 - progress));
      trace(context, rays, '#fff', 2.5 * (1 - progress));
      for (const end of ends) paintFlare(stage, context, kind, end, 0.9);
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

import { circle, easeOut, fade, radial, roundBox, shade } from '../../kit/drawing.js';
import type { Point } from '../../kit/view.js';
import { FACES } from '../../logic/dice-craps/bets.js';
import type { CrapsStage } from './settings.js';

/** Each face's places on a 3 × 3 grid, counted in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SQUARE = { x: -1, y: -1, width: 2, height: 2 };

/** Draws a face two units wide around the origin. */
export function paintFace(context: CanvasRenderingContext2D, face: number, ground: string | CanvasGradient, pip: string): void {
  roundBox(context, SQUARE, 0.3, ground);
  for (const place of PIPS[face - 1]) circle(context, ((place % 3) - 1) * 0.52, (Math.floor(place / 3) - 1) * 0.52, 0.19, pip);
}

/** A cube that is thrown in from the right, bounces, and at `progress` 1 rests on `rest` with `face` up. `twist` makes each throw its own. */
export function paintDie(context: CanvasRenderingContext2D, stage: CrapsStage, face: number, rest: Point, half: number, progress: number, twist: number): void {
  const { 'die-face': ivory, 'die-outline': outline, 'die-pip': pip } = stage.colors;
  const left = 1 - easeOut(progress);
  const rolling = (1 - progress) ** 2;
  const lift = Math.abs(Math.cos(progress * (9 + twist * 3))) * rolling;
  const turn = new DOMMatrix().rotate(16 + rolling * (300 + twist * 200), rolling * 700 - 9, 0).rotate((twist - 0.5) * 30 + rolling * 200);
  const axes = [turn.transformPoint({ x: 1 }), turn.transformPoint({ y: 1 }), turn.transformPoint({ z: 1 })];
  // Opposite faces add up to 7.
  const faces = [...FACES.slice(0, 3).filter((side) => side !== face && side !== 7 - face), face];

  context.save();
  context.translate(rest.x + left * stage.size.width * 0.5, rest.y);
  context.scale(half, half);
  circle(context, 0.25, 0.45, 2, radial(context, 0.25, 0.45, 1.9, '#000a', '#0007', '#0000'));
  context.translate(0, -lift * 1.2);
  // A smaller, solid cube goes first, to fill the gaps between the rounded faces.
  for (const isCore of [true, false]) {
    axes.forEach(({ x, y, z }, index) => {
      const [across, down] = [axes[(index + 1) % 3], axes[(index + 2) % 3]];
      const depth = (z < 0 ? -1 : 1) * (isCore ? 0.92 : 1);
      context.save();
      context.transform(across.x, across.y, down.x, down.y, x * depth, y * depth);
      if (isCore) {
        context.scale(0.92, 0.92);
        roundBox(context, SQUARE, 0.15, shade(outline, -0.1));
      } else {
        paintFace(context, z < 0 ? 7 - faces[index] : faces[index], radial(context, -0.5, -0.5, 3, ivory, shade(ivory, -0.14)), pip);
        roundBox(context, SQUARE, 0.3, fade('#000', (1 - Math.abs(z)) * 0.4));
        roundBox(context, SQUARE, 0.3, outline, 0.07);
      }
      context.restore();
    });
  }
  context.restore();
}

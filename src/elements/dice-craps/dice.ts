import { TURN, circle, easeOut, ink, linear, radial, roundBox, type Point } from '../../kit/index.js';
import { FACES } from '../../logic/dice-craps/bets.js';
import type { CrapsPictureStage } from './settings.js';

/** Each face's places on a 3 × 3 grid, counted in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const FACE = { x: -1, y: -1, width: 2, height: 2 };

/** Draws a face two units wide around the origin. */
export function paintFace(context: CanvasRenderingContext2D, face: number, ground: string, pip: string): void {
  roundBox(context, FACE, 0.3, ground);
  context.beginPath();
  for (const place of PIPS[face - 1]) {
    const [x, y] = [((place % 3) - 1) * 0.55, (Math.floor(place / 3) - 1) * 0.55];
    context.moveTo(x + 0.2, y);
    context.arc(x, y, 0.2, 0, TURN);
  }
  ink(context, pip);
}

const shadings = new WeakMap<CanvasRenderingContext2D, readonly [shadow: CanvasGradient, body: CanvasGradient]>();

/** A gradient follows the transform that it is used under, so two serve every die at every size. */
function shadingOf(context: CanvasRenderingContext2D) {
  const shading = shadings.get(context) ?? [
    radial(context, 0.25, 0.45, 1.9, '#000a', '#0007', '#0000'),
    linear(context, -1, -1, 0.6, 1.4, '#0000', '#0000001a', '#0000004d'),
  ];
  shadings.set(context, shading);
  return shading;
}

/** A cube that is thrown in from the right, bounces, and at `progress` 1 rests on `rest` with `face` up. `twist` makes each throw its own. */
export function paintDie(
  context: CanvasRenderingContext2D,
  stage: CrapsPictureStage,
  face: number,
  rest: Point,
  half: number,
  progress: number,
  twist: number,
): void {
  const { 'die-face': ivory, 'die-outline': outline, 'die-pip': pip } = stage.colors;
  const left = 1 - easeOut(progress);
  const rolling = (1 - progress) ** 1.6;
  const lift = Math.abs(Math.cos(progress * (9 + twist * 3))) * rolling;
  const turn = new DOMMatrix()
    .rotateSelf(16 + rolling * (300 + twist * 200), rolling * 700 - 9, 0)
    .rotateSelf((twist - 0.5) * 30 + rolling * 200)
    .toFloat64Array();
  const axes = [0, 4, 8].map((column) => ({ x: turn[column], y: turn[column + 1], z: turn[column + 2] }));
  const [shadow, body] = shadingOf(context);
  // Opposite faces add up to 7.
  const faces = [...FACES.slice(0, 3).filter((side) => side !== face && side !== 7 - face), face];

  context.save();
  context.translate(rest.x + left * stage.size.width * 0.5, rest.y);
  context.scale(half, half);
  circle(context, 0.25, 0.45, 2, shadow);
  context.translate(0, -lift * 1.2);
  context.lineJoin = 'round';
  const onSides = (depth: number, size: number, draw: (face: number, light: number) => void) =>
    axes.forEach(({ x, y, z }, index) => {
      const [across, down] = [axes[(index + 1) % 3], axes[(index + 2) % 3]];
      const outward = z < 0 ? -depth : depth;
      context.save();
      context.transform(across.x * size, across.y * size, down.x * size, down.y * size, x * outward, y * outward);
      draw(z < 0 ? 7 - faces[index] : faces[index], Math.abs(z));
      context.restore();
    });
  // A smaller cube under a thick, round stroke makes the body with its rounded edges.
  context.beginPath();
  onSides(0.8, 0.8, () => context.rect(-1, -1, 2, 2));
  ink(context, outline, 0.5);
  // Shadow is laid over the ivory, since a mixed colour is slow to parse in every frame.
  ink(context, ivory, 0.4);
  ink(context, body, 0.4);
  onSides(1, 0.86, (side, light) => {
    paintFace(context, side, ivory, pip);
    context.globalAlpha = (1 - light) * 0.36;
    roundBox(context, FACE, 0.3, '#000');
  });
  context.restore();
}

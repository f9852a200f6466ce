import { circle, drawText, ink, linear, radial, roundBox, scatter, shade, trace } from '../../kit/index.js';
import { LINES, POINTS, type Side } from '../../logic/wuzifei-board/board.js';
import { POINT_NAMES } from '../../logic/wuzifei-board/notation.js';
import { BOARD, cellOf, centreOf } from './layout.js';
import type { WuzifeiPictureStage } from './settings.js';

export const STONE_RADIUS = 38;
export const SHADOW_RADIUS = STONE_RADIUS + 7;

const GRAIN_LINES = 150;
/** Wood changes little along its grain, so it is drawn this many times narrower, which is quicker, and then stretched. */
const GRAIN_STRETCH = 6;

function drawWood(context: CanvasRenderingContext2D, wood: string): void {
  const { width } = BOARD;
  context.scale(1 / GRAIN_STRETCH, 1);
  roundBox(context, BOARD, 0, linear(context, 0, 0, width, width, shade(wood, 0.14), wood, wood));
  // Wood that is multiplied by itself darkens in its own hue.
  context.globalCompositeOperation = 'multiply';
  roundBox(context, BOARD, 0, linear(context, 0, 0, width, width, '#fff', shade(wood, 0.68)));
  for (let fibre = 0; fibre < GRAIN_LINES; fibre++) {
    const y = scatter(fibre) * (width + 60) - 30;
    context.beginPath();
    context.moveTo(0, y);
    context.bezierCurveTo(200, y + 26 * Math.sin(y / 90), 380, y - 30 * Math.sin(y / 130 + 1), width, y + 10);
    context.globalCompositeOperation = fibre % 3 ? 'multiply' : 'source-over';
    context.globalAlpha = fibre % 3 ? 0.17 : 0.07;
    ink(context, fibre % 3 ? wood : '#fff', 0.6 + 6 * scatter(fibre + 0.5) ** 4);
  }
}

/** The planed board, with its lines cut in and its coordinates along two edges. */
export function drawBoard(context: CanvasRenderingContext2D, stage: WuzifeiPictureStage): void {
  const { wood, 'wood-line': line } = stage.colors;
  const { width } = BOARD;
  const plank = stage.sprite('wood', { width: width / GRAIN_STRETCH, height: width }, (narrow) =>
    drawWood(narrow, wood),
  );
  context.drawImage(plank, 0, 0, width, width);
  stage.backdrop(context, BOARD, wood);
  roundBox(context, BOARD, 12, linear(context, 0, 0, 0, width, '#fff5', '#0001', '#0004'), 10);

  context.lineCap = 'round';
  // A light edge just under each line makes it look cut into the wood.
  for (const [paint, drop] of [
    ['#fff6', 1.5],
    [line, 0],
  ] as const) {
    context.save();
    context.translate(drop, drop);
    for (const points of LINES)
      trace(
        context,
        points.map((point) => centreOf(stage, point)),
        paint,
        2.6,
      );
    context.restore();
  }
  for (const point of POINTS) {
    const { x, y } = centreOf(stage, point);
    const { column, row } = cellOf(stage, point);
    const [file, rank] = POINT_NAMES[point];
    circle(context, x, y, 5, line);
    if (row === 4) drawText(context, file, x, width - 18, 21, stage.font, line);
    if (column === 0) drawText(context, rank, 17, y, 21, stage.font, line);
  }
}

/** A stone's shadow, in a square that it fills. */
export function drawShadow(context: CanvasRenderingContext2D): void {
  const middle = SHADOW_RADIUS;
  circle(
    context,
    middle,
    middle,
    middle,
    radial(context, middle, middle, middle, '#0008', '#0008', '#0007', '#0005', '#0000'),
  );
}

/** A polished stone, lit from the upper left, in a square that it fills. */
export function drawStone(context: CanvasRenderingContext2D, stage: WuzifeiPictureStage, side: Side): void {
  const color = stage.colors[`${side}-piece`];
  const middle = STONE_RADIUS;
  const radius = middle - 1;
  const light = 0.68 * middle;
  circle(
    context,
    middle,
    middle,
    radius,
    radial(context, light, light, 1.6 * middle, shade(color, 0.3), color, shade(color, -0.36)),
  );
  circle(context, middle, middle, radius, radial(context, light, light - 3, 0.5 * middle, '#fff9', '#fff2', '#fff0'));
  circle(context, middle, middle, radius - 3, linear(context, 0, 0, 0, 2 * middle, '#fff0', '#fff0', '#fff3'), 2);
  circle(context, middle, middle, radius, stage.colors['wood-line'], 1.6);
}

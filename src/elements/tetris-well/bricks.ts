import { fade, inset, linear, points, roundBox, shade, trace, type Box } from '../../kit/index.js';
import { KINDS, outline, type Kind, type Piece } from '../../logic/tetris-well/pieces.js';
import { cellBox, type Pit } from './layout.js';
import { PALETTES, type Color, type WellPictureStage } from './settings.js';

type Context = CanvasRenderingContext2D;

/** `lit` is the white of a flash. */
export type Finish = 'solid' | 'ghost' | 'lit';

const UNIT: Box = { x: 0, y: 0, width: 1, height: 1 };
const MARKS = [...KINDS, '#'];
/** Device pixels between the bricks on a sheet, so that none bleeds into the next. */
const GUTTER = 2;

/** The colour of a board's mark: a piece's letter, or `#`. */
export function colorOf({ colors, settings: { palette } }: WellPictureStage, mark: string): string {
  const kind = KINDS.indexOf(mark as Kind);
  if (kind < 0) return colors.rubble;
  return palette === 'theme' ? colors[`piece-${mark.toLowerCase()}` as Color] : PALETTES[palette][kind];
}

/** A line through tenths of a brick. */
const PATTERNS: Partial<Record<string, number[]>> = {
  I: [3, 5, 7, 5],
  O: [3, 3, 7, 3, 7, 7, 3, 7, 3, 3],
  T: [3, 5, 7, 5, 5, 5, 5, 3, 5, 7],
  L: [5, 3, 7, 7, 3, 7, 5, 3],
  J: [5, 4.8, 5.2, 5, 5, 5.2, 4.8, 5, 5, 4.8],
  S: [3, 7, 7, 3],
  Z: [3, 3, 7, 7, 5, 5, 3, 7, 7, 3],
};

function paintPattern(context: Context, mark: string): void {
  context.scale(0.1, 0.1);
  context.lineCap = context.lineJoin = 'round';
  trace(context, points(...(PATTERNS[mark] ?? [])), mark === 'J' ? '#fff' : '#000c', mark === 'J' ? 2.4 : 1.1);
}

function paintBrick(context: Context, color: string, finish: Finish): void {
  const body = inset(UNIT, 0.025);
  if (finish === 'lit') return roundBox(context, body, 0.12, '#fff');
  if (finish === 'ghost') {
    roundBox(context, inset(UNIT, 0.08), 0.12, fade(color, 0.16));
    return roundBox(context, inset(UNIT, 0.08), 0.12, fade(color, 0.8), 0.07);
  }
  roundBox(context, body, 0.12, color);
  context.clip();
  // Four bevels that meet under the face, lit from the top left.
  const corners = points(0, 0, 1, 0, 1, 1, 0, 1);
  [0.5, -0.22, -0.42, 0.2].forEach((light, side) => {
    trace(context, [corners[side], corners[(side + 1) % 4], { x: 0.5, y: 0.5 }], shade(color, light));
  });
  roundBox(
    context,
    inset(UNIT, 0.16),
    0.06,
    linear(context, 0, 0, 0.5, 1, shade(color, 0.18), color, shade(color, -0.1)),
  );
}

/** A box with its edges on device pixels, so that neighbours meet with no seam. */
export function snapped(
  { scale }: WellPictureStage,
  { x, y, width, height }: Box,
): [x: number, y: number, width: number, height: number] {
  const snap = (place: number) => Math.round(place * scale) / scale;
  return [snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y)];
}

/**
 * Returns a function that draws bricks of this size. All colours are on one sheet, since a new canvas costs more than
 * the rest of a frame.
 */
export function brickPen(stage: WellPictureStage, context: Context, cell: number, finish: Finish = 'solid') {
  const { scale } = stage;
  const side = Math.ceil(cell * scale);
  const pitch = side + GUTTER;
  const sheet = stage.sprite(finish, { width: (MARKS.length * pitch) / scale, height: cell }, (pen) =>
    MARKS.forEach((mark, index) => {
      pen.save();
      pen.setTransform(side, 0, 0, side, index * pitch, 0);
      paintBrick(pen, colorOf(stage, mark), finish);
      if (stage.settings.palette === 'patterns' && finish === 'solid') paintPattern(pen, mark);
      pen.restore();
    }),
  );
  return (mark: string, box: Box): void =>
    context.drawImage(sheet, MARKS.indexOf(mark) * pitch, 0, side, side, ...snapped(stage, box));
}

export function drawPiece(
  stage: WellPictureStage,
  context: Context,
  pit: Pit,
  piece: Omit<Piece, 'spin'>,
  finish?: Finish,
): void {
  const draw = brickPen(stage, context, pit.cell, finish);
  for (const [across, up] of outline(piece).bricks) draw(piece.kind, cellBox(pit, piece.x + across, piece.y + up));
}

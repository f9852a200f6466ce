import { fade, linear, roundBox, shade, trace } from '../../kit/drawing.js';
import type { Box } from '../../kit/view.js';
import { outline, type Piece } from '../../logic/tetris-well/pieces.js';
import { cellBox, inset, type Layout } from './layout.js';
import type { TetrisWellElementTypes, WellStage } from './settings.js';

type Context = CanvasRenderingContext2D;

/** `lit` is the white of a flash. */
export type Finish = 'solid' | 'ghost' | 'lit';

const UNIT: Box = { x: 0, y: 0, width: 1, height: 1 };

/** The colour of a board's mark: a piece's letter, or `#`. */
export const colorOf = ({ colors }: WellStage, mark: string): string =>
  colors[`piece-${mark.toLowerCase()}` as TetrisWellElementTypes['color']] ?? colors.rubble;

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
  const corners = [{ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 1, y: 1 }, { x: 0, y: 1 }];
  [0.5, -0.22, -0.42, 0.2].forEach((light, side) => {
    trace(context, [corners[side], corners[(side + 1) % 4], { x: 0.5, y: 0.5 }], shade(color, light));
  });
  roundBox(context, inset(UNIT, 0.16), 0.06, linear(context, 0, 0, 0.5, 1, shade(color, 0.18), color, shade(color, -0.1)));
}

/** A box with its edges on device pixels, so that neighbours meet with no seam. */
export function snapped({ scale }: WellStage, { x, y, width, height }: Box): [x: number, y: number, width: number, height: number] {
  const snap = (place: number) => Math.round(place * scale) / scale;
  return [snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y)];
}

export function drawBrick(stage: WellStage, context: Context, mark: string, box: Box, finish: Finish = 'solid'): void {
  const sprite = stage.sprite(mark + finish, box, (brick) => {
    brick.scale(box.width, box.height);
    paintBrick(brick, colorOf(stage, mark), finish);
  });
  context.drawImage(sprite, ...snapped(stage, box));
}

export function drawPiece(stage: WellStage, context: Context, layout: Layout, piece: Piece, finish?: Finish): void {
  for (const [across, up] of outline(piece).bricks) {
    drawBrick(stage, context, piece.kind, cellBox(layout, piece.x + across, piece.y + up), finish);
  }
}

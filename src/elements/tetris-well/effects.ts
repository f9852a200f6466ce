import {
  between,
  burst,
  circle,
  easeIn,
  easeInOut,
  easeOut,
  inset,
  linear,
  middleOf,
  roundBox,
  type Box,
} from '../../kit/index.js';
import { outline } from '../../logic/tetris-well/pieces.js';
import type { LockCue } from '../../logic/tetris-well/types.js';
import { isFull } from '../../logic/tetris-well/well.js';
import { colorOf, drawPiece } from './bricks.js';
import { cellBox, type Pit } from './layout.js';
import type { WellPictureStage } from './settings.js';

export const FLASH_MS = 200;
const FLIGHT_MS = 380;

const centreOf = (pit: Pit, { piece }: LockCue) =>
  middleOf(cellBox(pit, piece.x, piece.y, outline(piece).width, outline(piece).height));

function showTrail(stage: WellPictureStage, pit: Pit, { piece, fall }: LockCue): void {
  const { width, height } = outline(piece);
  stage.effect(260, (context, progress) => {
    const box = cellBox(pit, piece.x, piece.y + height - 1, width, fall * (1 - easeIn(progress)));
    context.globalAlpha = 0.5 * (1 - progress);
    roundBox(context, box, 0, linear(context, 0, box.y, 0, box.y + box.height, '#0000', colorOf(stage, piece.kind)));
  });
}

/** A full line turns white, thins to nothing, and throws sparks. */
function showClearing(stage: WellPictureStage, pit: Pit, row: string, y: number, reach: number): void {
  stage.effect(FLASH_MS, (context, progress) => {
    const thinning = easeIn(progress);
    context.globalAlpha = 1 - progress / 2;
    roundBox(context, cellBox(pit, 0, y + thinning / 2, row.length, 1 - thinning), 2, '#fff');
  });
  stage.effect(480, (context, progress) => {
    for (let x = y % 2; x < row.length; x += 2)
      burst(cellBox(pit, x + 0.5, y - 0.5), colorOf(stage, row[x]), reach * pit.cell, 3)(context, progress);
  });
}

/** A ring spreads from a spin or four lines, and the well's edge glows. */
function showFeat(stage: WellPictureStage, pit: Pit, cue: LockCue): void {
  const { x, y } = centreOf(pit, cue);
  stage.effect(520, (context, progress) => {
    const color = colorOf(stage, cue.piece.kind);
    const radius = pit.cell * (1 + (2 + cue.lines) * easeOut(progress));
    context.globalAlpha = 1 - progress;
    circle(context, x, y, radius, color, pit.cell * 0.5 * (1 - progress));
    circle(context, x, y, radius, '#fff', pit.cell * 0.12);
    if (cue.lines) roundBox(context, inset(pit.well, -2), 5, color, 3);
  });
}

export function showLock(stage: WellPictureStage, pit: Pit, cue: LockCue): void {
  const { board, piece, lines, fall, spin, perfect, risen } = cue;
  const isFeat = lines === 4 || spin !== 'none' || perfect;
  if (fall) showTrail(stage, pit, cue);
  if (isFeat) showFeat(stage, pit, cue);
  if (lines) board.forEach((row, y) => isFull(row) && showClearing(stage, pit, row, y, isFeat ? 2.4 : 1.4));
  if (lines || risen) return;
  stage.effect(FLASH_MS, (context, progress) => {
    context.globalAlpha = 0.7 * (1 - easeOut(progress));
    drawPiece(stage, context, pit, piece, 'lit');
  });
}

/** A comet, larger for more lines, flies from the piece to the other side's meter. */
export function showAttack(stage: WellPictureStage, pit: Pit, cue: LockCue, meter: Box): void {
  const from = centreOf(pit, cue);
  const to = { x: meter.x + meter.width / 2, y: meter.y + meter.height * 0.9 };
  const peak = { x: (from.x + to.x) / 2, y: Math.min(from.y, to.y) - 140 };
  const size = 3 + 2.5 * Math.sqrt(cue.sent);
  stage.effect(FLIGHT_MS, (context, progress) => {
    for (let step = 6; step >= 0; step--) {
      const along = easeInOut(Math.max(0, progress - step * 0.035));
      const { x, y } = between(from, to, along, peak);
      context.globalAlpha = 1 - step / 7;
      circle(context, x, y, size * (1 - step / 9), step ? stage.colors.danger : '#fff');
    }
  });
  stage.effect(400, burst(to, stage.colors.danger, 4 * size), FLIGHT_MS);
}

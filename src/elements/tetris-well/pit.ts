import { easeIn, easeOut, roundBox, type Box } from '../../kit/index.js';
import type { LockCue, Side } from '../../logic/tetris-well/types.js';
import { isFull } from '../../logic/tetris-well/well.js';
import { drawPiece } from './bricks.js';
import { FLASH_MS, showLock } from './effects.js';
import type { Pit } from './layout.js';
import type { WellPictureStage } from './settings.js';
import { createStack } from './stack.js';

type Context = CanvasRenderingContext2D;

const COLLAPSE_MS = 130;
const RISE_MS = 120;
const JOLT_MS = 180;
/** The line at the top turns red when the stack is this near. */
const DANGER_ROWS = 4;

/** A bar for each attack, as high as it will lift the stack. It is pale until it is ready to rise. */
function paintMeter(
  { colors }: WellPictureStage,
  context: Context,
  { incoming, ticks }: Side,
  meter: Box,
  cell: number,
): void {
  let bottom = meter.y + meter.height;
  for (const { lines, due } of incoming) {
    const height = Math.min(lines * cell, bottom - meter.y);
    bottom -= height;
    if (height)
      roundBox(context, { ...meter, y: bottom + 1, height: height - 1 }, 2, due > ticks ? '#fff' : colors.danger);
  }
}

export interface PitPainter {
  paint(context: Context, pit: Pit): void;
  showLock(cue: LockCue, pit: Pit): void;
}

/** One player's bricks. They are drawn as they stand, and animations only trail them, so that no key waits for one. */
export function createPitPainter(stage: WellPictureStage, side: Side, hasGhost: boolean): PitPainter {
  const paintStack = createStack(stage, side);
  /** How many rows above its place each row of the stack still is. */
  let lift: (y: number) => number = () => 0;
  /** How far the last drop presses the stack down, in rows. */
  let jolt = () => 0;

  return {
    showLock(cue, pit) {
      const { board, lines, fall, risen } = cue;
      const falls = board.flatMap((row, y) => (isFull(row) ? [] : [y])).map((from, to) => from - to);
      const moved = lines ? stage.tween(COLLAPSE_MS, FLASH_MS - COLLAPSE_MS / 2) : stage.tween(RISE_MS);
      const settled = stage.tween(JOLT_MS);
      lift = (y) => ((falls[y] ?? 0) - risen) * (1 - easeIn(moved()));
      jolt = () => (0.01 * fall + 0.04 * lines) * (1 - easeOut(settled()));
      showLock(stage, pit, cue);
    },

    paint(context, pit) {
      const { piece, restRow, board, rows, ending, groundTicks, ruleSet } = side;
      const { well, meter, cell } = pit;
      if (board.length > rows - DANGER_ROWS)
        roundBox(context, { ...well, y: well.y - 1, height: 2 }, 1, stage.colors.danger);
      if (meter) paintMeter(stage, context, side, meter, cell);
      context.save();
      context.beginPath();
      context.rect(well.x - 1, well.y - 2 * cell, well.width + 2, well.height + 2 * cell + 1);
      context.clip();
      if (hasGhost && stage.settings.ghost && !ending)
        drawPiece(stage, context, pit, { ...piece, y: restRow }, 'ghost');
      const pressed = jolt();
      paintStack(context, pit, (y) => lift(y) - pressed);
      context.restore();
      if (ending) return;
      drawPiece(stage, context, pit, piece);
      if (!groundTicks) return;
      // The piece pales as its lock delay runs out.
      context.globalAlpha = (0.45 * groundTicks) / ruleSet.lockDelay;
      drawPiece(stage, context, pit, piece, 'lit');
      context.globalAlpha = 1;
    },
  };
}

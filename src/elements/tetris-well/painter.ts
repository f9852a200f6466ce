import { burst, easeIn, easeOut, linear, roundBox, shade } from '../../kit/drawing.js';
import type { Box } from '../../kit/view.js';
import { outline, type Shape } from '../../logic/tetris-well/pieces.js';
import type { LockCue } from '../../logic/tetris-well/types.js';
import { isFull } from '../../logic/tetris-well/well.js';
import { colorOf, drawBrick, drawPiece } from './bricks.js';
import { TRAY_LABEL, TRAY_SLOT, cellBox, inset, type Layout } from './layout.js';
import type { WellStage } from './settings.js';
import { createStack } from './stack.js';

type Context = CanvasRenderingContext2D;

const FLASH_MS = 200;
const COLLAPSE_MS = 130;
const TRAY_CELL = 10;
const LAMP_PITCH = 8;
/** The line at the top turns red when the stack is this near. */
const DANGER_ROWS = 4;

function paintCase({ colors, world }: WellStage, context: Context, layout: Layout): void {
  const { well, next, hold, gauge } = layout;
  for (const box of [well, next, hold, gauge]) {
    if (!box) continue;
    const depth = linear(context, 0, well.y, 0, well.y + well.height, shade(colors.well, -0.55), colors.well);
    roundBox(context, inset(box, -2), 5, linear(context, 0, box.y, 0, box.y + box.height, '#0005', '#fff3'));
    roundBox(context, inset(box, -1), 4, depth);
  }
  for (let x = 0; x < world.columns; x++) {
    for (let y = 0; y < world.rows; y++) roundBox(context, inset(cellBox(layout, x, y), layout.cell / 20), layout.cell / 8, '#8899ff12');
  }
}

function paintInTray(stage: WellStage, tray: Box, shape: Shape, slot: number): void {
  const { bricks, width, height } = outline(shape);
  const box = { ...tray, y: tray.y + TRAY_LABEL + 2 + slot * TRAY_SLOT, height: TRAY_SLOT };
  stage.stamp(shape.kind + shape.rotation, box, (context) => {
    for (const [across, up] of bricks) {
      const x = box.width / 2 + (across - width / 2) * TRAY_CELL;
      const y = box.height / 2 + (height / 2 - up - 1) * TRAY_CELL;
      drawBrick(stage, context, shape.kind, { x, y, width: TRAY_CELL, height: TRAY_CELL });
    }
  });
}

/** A column of lamps that fills with the lines toward the next level. */
function paintGauge(stage: WellStage, { gauge }: Layout): void {
  const { lines, ruleSet } = stage.world;
  const progress = (lines % ruleSet.linesPerLevel) / ruleSet.linesPerLevel;
  const { width, height } = gauge;
  stage.stamp(`gauge ${progress}`, gauge, (context) => {
    const lamps = Math.floor((height - TRAY_LABEL) / LAMP_PITCH) - 1;
    const glow = linear(context, 0, height, 0, 0, stage.colors['piece-o'], stage.colors['piece-l'], stage.colors['piece-s']);
    for (let lamp = 0; lamp < lamps; lamp++) {
      const box = { x: width / 4, y: height - (lamp + 1.5) * LAMP_PITCH, width: width / 2, height: LAMP_PITCH / 2 };
      roundBox(context, box, 2, lamp < progress * lamps ? glow : '#8899ff26');
    }
  });
}

function paintTrays(stage: WellStage, context: Context, { next, hold }: Layout): void {
  const { queue, ruleSet, hold: held, canHold } = stage.world;
  for (let slot = 0; slot < ruleSet.previews; slot++) paintInTray(stage, next, queue[slot], slot);
  if (!hold || !held) return;
  context.globalAlpha = canHold ? 1 : 0.4;
  paintInTray(stage, hold, { kind: held, rotation: 0 }, 0);
  context.globalAlpha = 1;
}

function showTrail(stage: WellStage, layout: Layout, { piece, fall }: LockCue): void {
  const { width, height } = outline(piece);
  stage.effect(260, (context, progress) => {
    const box = cellBox(layout, piece.x, piece.y + height - 1, width, fall * (1 - easeIn(progress)));
    context.globalAlpha = 0.5 * (1 - progress);
    roundBox(context, box, 0, linear(context, 0, box.y, 0, box.y + box.height, '#0000', colorOf(stage, piece.kind)));
  });
}

/** A full line turns white, thins to nothing, and throws sparks. */
function showClearing(stage: WellStage, layout: Layout, row: string, y: number): void {
  stage.effect(FLASH_MS, (context, progress) => {
    const thinning = easeIn(progress);
    context.globalAlpha = 1 - progress / 2;
    roundBox(context, cellBox(layout, 0, y + thinning / 2, row.length, 1 - thinning), 2, '#fff');
  });
  stage.effect(480, (context, progress) => {
    for (let x = y % 2; x < row.length; x += 2) burst(cellBox(layout, x + 0.5, y - 0.5), colorOf(stage, row[x]), 28, 3)(context, progress);
  });
}

export interface Painter {
  paint(context: Context): void;
  showLock(cue: LockCue): void;
}

/** The picture of one game. The world is drawn as it stands, and animations only trail it, so that no key waits for one. */
export function createPainter(stage: WellStage, layout: Layout): Painter {
  const paintStack = createStack(stage, layout);
  /** How many rows each row of the stack has yet to fall after the last clear. */
  let falls: number[] = [];
  let collapse = () => 1;

  return {
    showLock(cue) {
      const { board, piece, lines, fall } = cue;
      falls = board.flatMap((row, y) => (isFull(row) ? [] : [y])).map((from, to) => from - to);
      if (fall) showTrail(stage, layout, cue);
      if (lines) {
        collapse = stage.tween(COLLAPSE_MS, FLASH_MS - COLLAPSE_MS / 2);
        board.forEach((row, y) => isFull(row) && showClearing(stage, layout, row, y));
        return;
      }
      stage.effect(FLASH_MS, (context, progress) => {
        context.globalAlpha = 0.7 * (1 - easeOut(progress));
        drawPiece(stage, context, layout, piece, 'lit');
      });
    },

    paint(context) {
      const { piece, restRow, board, columns, rows, ending, groundTicks, ruleSet } = stage.world;
      const { width, height, well } = layout;
      stage.stamp(`case ${columns} ${rows}`, { x: 0, y: 0, width, height }, (sprite) => paintCase(stage, sprite, layout));
      if (board.length > rows - DANGER_ROWS) roundBox(context, { ...well, y: well.y - 1, height: 2 }, 1, '#ff5d5d');
      paintGauge(stage, layout);
      paintTrays(stage, context, layout);
      if (stage.settings.ghost && !ending) drawPiece(stage, context, layout, { ...piece, y: restRow }, 'ghost');
      paintStack(context, (y) => (falls[y] ?? 0) * (1 - easeIn(collapse())));
      if (ending) return;
      drawPiece(stage, context, layout, piece);
      if (!groundTicks) return;
      // The piece pales as its lock delay runs out.
      context.globalAlpha = (0.45 * groundTicks) / ruleSet.lockDelay;
      drawPiece(stage, context, layout, piece, 'lit');
    },
  };
}

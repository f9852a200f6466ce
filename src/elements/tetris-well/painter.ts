import { fade, inset, linear, roundBox, shade, type Box } from '../../kit/index.js';
import { outline, type Shape } from '../../logic/tetris-well/pieces.js';
import type { LockCue } from '../../logic/tetris-well/types.js';
import { drawPiece } from './bricks.js';
import { showAttack } from './effects.js';
import { TRAY_LABEL, TRAY_SLOT, cellBox, layoutIn, type Layout } from './layout.js';
import { createPitPainter } from './pit.js';
import type { WellPictureStage } from './settings.js';

type Context = CanvasRenderingContext2D;

const TRAY_CELL = 10;
const LAMP_PITCH = 8;

function paintCase({ colors, world, backdrop }: WellPictureStage, context: Context, layout: Layout): void {
  const { well, meter, next, hold, gauge, opponent } = layout;
  const pits = opponent ? [layout, opponent] : [layout];
  for (const box of [meter, well, next, hold, gauge, opponent?.meter, opponent?.well]) {
    if (!box) continue;
    const depth = linear(context, 0, well.y, 0, well.y + well.height, shade(colors.well, -0.12), colors.well);
    roundBox(context, inset(box, -2), 5, linear(context, 0, box.y, 0, box.y + box.height, '#0005', '#fff3'));
    roundBox(context, inset(box, -1), 4, depth);
  }
  for (const pit of pits) backdrop(context, inset(pit.well, -1), colors.well, 4);
  context.fillStyle = fade(colors['well-ink'], 0.06);
  for (const pit of pits) {
    for (let cell = 0; cell < world.columns * world.rows; cell++) {
      const { x, y, width } = inset(
        cellBox(pit, cell % world.columns, Math.floor(cell / world.columns)),
        pit.cell / 20,
      );
      context.beginPath();
      context.roundRect(x, y, width, width, pit.cell / 8);
      context.fill();
    }
  }
}

/** A slot of a tray is drawn as a little well, with the piece in its middle. */
function paintInTray(stage: WellPictureStage, context: Context, tray: Box, shape: Shape, slot: number): void {
  const { width, height } = outline(shape);
  const well = { ...tray, height: TRAY_LABEL + 2 + (slot + 0.5) * TRAY_SLOT };
  const piece = { ...shape, x: (tray.width / TRAY_CELL - width) / 2, y: -height / 2 };
  drawPiece(stage, context, { cell: TRAY_CELL, well }, piece);
}

/** A column of lamps that fills with the lines toward the next level. */
function paintGauge({ world, colors, stamp }: WellPictureStage, context: Context, gauge: Box): void {
  const { lines, ruleSet } = world;
  const { width, height } = gauge;
  const lamps = Math.floor((height - TRAY_LABEL) / LAMP_PITCH) - 1;
  const lit = Math.ceil(((lines % ruleSet.linesPerLevel) * lamps) / ruleSet.linesPerLevel);
  const edge = height - (lit + 0.75) * LAMP_PITCH;
  for (const isLit of [false, true]) {
    context.save();
    context.beginPath();
    context.rect(gauge.x, gauge.y + edge, width, isLit ? height : -height);
    context.clip();
    stamp(`gauge ${isLit}`, gauge, (pen) => {
      const paint = isLit
        ? linear(pen, 0, height, 0, 0, colors['piece-o'], colors['piece-l'], colors['piece-s'])
        : fade(colors['well-ink'], 0.14);
      for (let lamp = 0; lamp < lamps; lamp++) {
        const box = { x: width / 4, y: height - (lamp + 1.5) * LAMP_PITCH, width: width / 2, height: LAMP_PITCH / 2 };
        roundBox(pen, box, 2, paint);
      }
    });
    context.restore();
  }
}

function paintTrays(stage: WellPictureStage, context: Context, { next, hold }: Layout): void {
  const { queue, ruleSet, hold: held, canHold } = stage.world;
  for (let slot = 0; slot < ruleSet.previews; slot++) paintInTray(stage, context, next, queue[slot], slot);
  if (!hold || !held) return;
  context.globalAlpha = canHold ? 1 : 0.4;
  paintInTray(stage, context, hold, { kind: held, rotation: 0 }, 0);
  context.globalAlpha = 1;
}

export interface Painter {
  paint(context: Context): void;
  showLock(cue: LockCue, isOpponent?: boolean): void;
}

/** The picture of one game. */
export function createPainter(stage: WellPictureStage): Painter {
  const { world } = stage;
  const own = createPitPainter(stage, world, true);
  const other = world.opponent && createPitPainter(stage, world.opponent.side, false);

  return {
    showLock(cue, isOpponent) {
      const layout = layoutIn(stage);
      const [pit, target] = isOpponent ? [layout.opponent, layout] : [layout, layout.opponent];
      if (!pit) return;
      (isOpponent ? other : own)?.showLock(cue, pit);
      if (cue.sent && target?.meter) showAttack(stage, pit, cue, target.meter);
    },

    paint(context) {
      const layout = layoutIn(stage);
      const { width, height, gauge, opponent } = layout;
      const draw = (sprite: Context) => paintCase(stage, sprite, layout);
      stage.stamp(`case ${world.options.rules} ${world.columns} ${world.rows}`, { x: 0, y: 0, width, height }, draw);
      if (gauge) paintGauge(stage, context, gauge);
      paintTrays(stage, context, layout);
      if (opponent) other?.paint(context, opponent);
      own.paint(context, layout);
    },
  };
}

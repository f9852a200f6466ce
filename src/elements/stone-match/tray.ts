import { fade, linear, points, roundBox, shade, trace } from '../../kit/index.js';
import { HOLE, columnOf, rowOf, rowsToExit } from '../../logic/stone-match/board.js';
import { CELL, RIM, around, centreOf, isQuest, type Scene } from './scene.js';
import type { StonePictureStage } from './types.js';

type Context = CanvasRenderingContext2D;

const cellsOf = ({ world: { board } }: StonePictureStage) => board.cells.filter((cell) => board.tiles[cell] !== HOLE);

/** The glowing bottom row, to which the phone is brought. */
function drawDock(stage: StonePictureStage, context: Context): void {
  const { delivery } = stage.colors;
  const { width, height } = stage.size;
  const dock = height - RIM - CELL;
  const glow = linear(context, 0, dock, 0, height, ...[0, 0.14, 0.75].map((opacity) => fade(delivery, opacity)));
  roundBox(context, { x: 0, y: dock, width, height }, 0, glow);
  roundBox(context, { x: 0, y: height - 3, width, height }, 0, delivery);
  context.setLineDash([4, 4]);
  trace(context, points(2, dock, width, dock), delivery, 1);
}

/** All that lies under the stones and never changes. */
export function drawTray(stage: StonePictureStage, context: Context): void {
  const { tray } = stage.colors;
  const { width, height } = stage.size;
  roundBox(context, { x: 0, y: 0, width, height }, 0, linear(context, 0, 0, 0, height, shade(tray, -0.25), tray));
  stage.backdrop(context, { x: 0, y: 0, width, height }, tray);
  if (!isQuest(stage)) drawDock(stage, context);
  for (const cell of cellsOf(stage)) {
    const centre = centreOf(stage, cell);
    const isLight = (columnOf(cell) + rowOf(cell)) % 2;
    roundBox(context, around(centre, centre, CELL - 2), 6, isLight ? '#ffffff12' : '#ffffff08');
  }
}

/** A quest's surround, with the layout cut out of it. It lies over the stones, which fall past holes behind it. */
export function drawSurround(stage: StonePictureStage, scene: Scene, context: Context): void {
  const { tray, delivery } = stage.colors;
  const { width, height } = stage.size;
  const cells = cellsOf(stage);
  const ground = linear(context, 0, 0, 0, height, shade(tray, 0.1), shade(tray, -0.55));
  const pad = (margin: number, color: string) => {
    for (const cell of cells) {
      const centre = centreOf(stage, cell);
      roundBox(context, around(centre, centre, CELL + 2 * margin), margin, color);
    }
  };
  roundBox(context, { x: 0, y: 0, width, height }, 0, ground);
  stage.backdrop(context, { x: 0, y: 0, width, height }, tray);
  pad(3.5, shade(tray, -0.6));
  pad(2.5, shade(tray, 0.4));
  context.globalCompositeOperation = 'destination-out';
  pad(0.6, '#000');
  context.globalCompositeOperation = 'source-over';

  if (!scene.stock.tokens) return;
  for (const cell of cells.filter((each) => !rowsToExit(scene, each))) {
    const { x, y } = centreOf(stage, cell);
    const arrow = points(x - 6, y + 17.5, x + 6, y + 17.5, x, y + 23.5, x - 6, y + 17.5);
    trace(context, arrow, '#141414', 1.5);
    trace(context, arrow, delivery);
  }
}

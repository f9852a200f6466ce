import { clamp, easeIn, fade, linear, roundBox, shade, trace } from '../../kit/drawing.js';
import { PHONE, columnOf, rowOf } from '../../logic/stone-match/board.js';
import { CELL, RIM, around, centreOf, phoneOf, placeOf, type Gem, type Scene } from './scene.js';
import { paintStone } from './stones.js';
import type { StoneStage } from './types.js';

type Context = CanvasRenderingContext2D;

function drawTray(stage: StoneStage, context: Context): void {
  const { tray, delivery } = stage.colors;
  const { width, height } = stage.size;
  roundBox(context, { x: 0, y: 0, width, height }, 0, linear(context, 0, 0, 0, height, shade(tray, -0.25), tray));
  const dock = height - RIM - CELL;
  const glow = linear(context, 0, dock, 0, height, ...[0, 0.14, 0.75].map((opacity) => fade(delivery, opacity)));
  roundBox(context, { x: 0, y: dock, width, height }, 0, glow);
  for (const cell of stage.world.board.cells) {
    const centre = centreOf(stage, cell);
    roundBox(context, around(centre, centre, CELL - 2), 6, (columnOf(cell) + rowOf(cell)) % 2 ? '#ffffff12' : '#ffffff08');
  }
  roundBox(context, { x: 0, y: height - 3, width, height }, 0, delivery);
  context.setLineDash([4, 4]);
  trace(context, [{ x: 2, y: dock }, { x: width, y: dock }], delivery, 1);
}

export function paint(stage: StoneStage, scene: Scene, context: Context): void {
  const { delivery } = stage.colors;
  const { gems, hint, selected, waiting } = scene;
  stage.stamp('tray', { x: 0, y: 0, ...stage.size }, (tray) => drawTray(stage, tray));

  const highlight = (from: Gem | undefined, to: Gem | undefined, color: string) => {
    if (!from || !to) return;
    const box = around(placeOf(stage, from), placeOf(stage, to), CELL - 1);
    roundBox(context, box, 8, fade(color, 0.22));
    roundBox(context, box, 8, color, 2);
  };
  // The lane shows which stones stand between the phone and the bottom row.
  const place = placeOf(stage, gems[phoneOf(scene)] as Gem);
  const lane = around(place, { x: place.x, y: stage.size.height }, CELL - 2);
  roundBox(context, lane, 6, linear(context, 0, lane.y, 0, lane.y + lane.height, fade(delivery, 0.4), fade(delivery, 0.1)));
  if (hint) highlight(gems[hint[0]], gems[hint[1]], delivery);
  for (const pair of waiting) highlight(...pair, '#fff');
  highlight(selected, selected, '#fff');

  const opening = scene.opening?.() ?? 1;
  const isLifted = (gem: Gem) => gem === selected || gem === scene.grabbed;
  const paintGem = (gem: Gem) => {
    const { x, y } = placeOf(stage, gem);
    // Lower rows land first, and each column a little after the one to its left.
    const landed = gem.stone === PHONE ? 1 : clamp(opening * 2 - rowOf(gem.cell) / 18 - columnOf(gem.cell) / 36);
    paintStone(stage, context, gem.stone, { x, y: y - (1 - easeIn(landed)) * (y + CELL) }, isLifted(gem) ? 1.1 : 1);
  };
  for (const gem of gems) if (gem && !isLifted(gem)) paintGem(gem);
  for (const gem of gems) if (gem && isLifted(gem)) paintGem(gem);
}

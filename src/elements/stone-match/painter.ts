import { TURN, clamp, easeIn, fade, linear, roundBox } from '../../kit/index.js';
import { CRATE, FROST, PHONE, columnOf, rowOf } from '../../logic/stone-match/board.js';
import { paintGoals } from './goal-strip.js';
import { CELL, around, centreOf, isQuest, placeOf, tokensOf, type Gem, type Scene } from './scene.js';
import { paintStone } from './stones.js';
import { paintTile } from './tiles.js';
import { drawSurround, drawTray } from './tray.js';
import type { StonePictureStage } from './types.js';

export function paint(stage: StonePictureStage, scene: Scene, context: CanvasRenderingContext2D): void {
  const { delivery, selection } = stage.colors;
  const { gems, tiles, hint, selected, waiting, shake } = scene;
  const { rules, layout, position } = stage.options;
  const whole = { x: 0, y: 0, ...stage.size };
  const shape = [rules, layout, position].join();
  const paintTiles = (kind: number) => {
    for (const cell of stage.world.board.cells)
      if (tiles[cell] & kind) paintTile(stage, context, tiles[cell], centreOf(stage, cell));
  };
  const highlight = (from: Gem | undefined, to: Gem | undefined, color: string) => {
    if (!from || !to) return;
    const box = around(placeOf(stage, from), placeOf(stage, to), CELL - 1);
    roundBox(context, box, 8, fade(color, 0.22));
    roundBox(context, box, 8, color, 2);
  };
  const opening = scene.opening?.() ?? 1;
  const shaken = shake?.progress() ?? 1;
  const isLifted = (gem: Gem) => gem === selected || gem === scene.grabbed;
  const paintGem = (gem: Gem) => {
    const { x, y } = placeOf(stage, gem);
    // Lower rows land first, and each column a little after the one to its left.
    const landed = gem.stone === PHONE ? 1 : clamp(opening * 2 - rowOf(gem.cell) / 18 - columnOf(gem.cell) / 36);
    const jolt = (shake?.reach ?? 0) * (1 - shaken) * Math.sin(3 * TURN * shaken + columnOf(gem.cell));
    const place = { x, y: y + jolt - (1 - easeIn(landed)) * (y + CELL) };
    paintStone(stage, context, gem.stone, place, isLifted(gem) ? 1.1 : 1);
  };

  stage.stamp(`tray ${shape}`, whole, (tray) => drawTray(stage, tray));
  // A lane shows which stones stand between a token and its way out.
  for (const token of tokensOf(scene)) {
    const place = placeOf(stage, token);
    const lane = around(place, { x: place.x, y: whole.height }, CELL - 2);
    const glow = linear(context, 0, lane.y, 0, lane.y + lane.height, fade(delivery, 0.4), fade(delivery, 0.1));
    roundBox(context, lane, 6, glow);
  }
  paintTiles(FROST);
  if (hint) highlight(gems[hint[0]], gems[hint[1]], delivery);
  for (const pair of waiting) highlight(...pair, selection);
  highlight(selected, selected, selection);
  for (const gem of gems) if (gem && !isLifted(gem)) paintGem(gem);
  if (isQuest(stage)) {
    paintTiles(CRATE);
    stage.stamp(`surround ${shape}`, whole, (surround) => drawSurround(stage, scene, surround));
    paintGoals(stage, scene, context);
  }
  for (const gem of gems) if (gem && isLifted(gem)) paintGem(gem);
}

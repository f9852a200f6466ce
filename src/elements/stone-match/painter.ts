import { TURN, clamp, easeIn, ink, roundBox, type Point } from '../../kit/index.js';
import { CRATE, FROST, PHONE, columnOf, rowOf } from '../../logic/stone-match/board.js';
import { glowsOf } from './glow.js';
import { paintGoals } from './goal-strip.js';
import { CELL, around, centreOf, isQuest, placeOf, tokensOf, type Gem, type Scene } from './scene.js';
import type { Pen } from './sprites.js';
import { stonePen } from './stones.js';
import { tilePen } from './tiles.js';
import { drawSurround, drawTray } from './tray.js';
import type { StonePictureStage } from './types.js';

/** A lane shows which stones stand between a token and its way out. */
function paintLane(stage: StonePictureStage, context: CanvasRenderingContext2D, token: Point): void {
  const { x, y, width, height } = around(token, { x: token.x, y: stage.size.height }, CELL - 2);
  context.beginPath();
  context.roundRect(x, y, width, height, 6);
  context.save();
  context.transform(1, 0, 0, height, 0, y);
  ink(context, glowsOf(context, stage.colors.delivery).lane);
  context.restore();
}

export function paint(stage: StonePictureStage, scene: Scene, context: CanvasRenderingContext2D): void {
  const { delivery, selection } = stage.colors;
  const { gems, tiles, hint, selected, waiting, shake } = scene;
  const { rules, layout, position } = stage.options;
  const { cells } = stage.world.board;
  const whole = { x: 0, y: 0, ...stage.size };
  const shape = [rules, layout, position].join();
  const tilePens: Pen[] = [];
  const stonePens: Pen[] = [];
  const paintTiles = (kind: number) => {
    for (const cell of cells) {
      const tile = tiles[cell];
      if (tile & kind) (tilePens[tile] ??= tilePen(stage, context, tile))(centreOf(stage, cell));
    }
  };
  const highlight = (from: Gem | undefined, to: Gem | undefined, color: string) => {
    if (!from || !to) return;
    const box = around(placeOf(stage, from), placeOf(stage, to), CELL - 1);
    context.globalAlpha = 0.22;
    roundBox(context, box, 8, color);
    context.globalAlpha = 1;
    roundBox(context, box, 8, color, 2);
  };
  const opening = scene.opening?.() ?? 1;
  const shaken = shake?.progress() ?? 1;
  const isLifted = (gem: Gem) => gem === selected || gem === scene.grabbed;
  const paintGem = (gem: Gem, size?: number) => {
    const pen = (stonePens[gem.stone] ??= stonePen(stage, context, gem.stone));
    const { x, y } = placeOf(stage, gem);
    // Lower rows land first, and each column a little after the one to its left.
    const landed = gem.stone === PHONE ? 1 : clamp(opening * 2 - rowOf(gem.cell) / 18 - columnOf(gem.cell) / 36);
    const jolt = (shake?.reach ?? 0) * (1 - shaken) * Math.sin(3 * TURN * shaken + columnOf(gem.cell));
    pen({ x, y: y + jolt - (1 - easeIn(landed)) * (y + CELL) }, size);
  };

  stage.stamp(`tray ${shape}`, whole, (tray) => drawTray(stage, tray));
  for (const token of tokensOf(scene)) paintLane(stage, context, placeOf(stage, token));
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
  for (const gem of gems) if (gem && isLifted(gem)) paintGem(gem, 1.1);
}

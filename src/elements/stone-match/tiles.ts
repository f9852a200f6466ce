import { circle, drawImage, fade, linear, points, roundBox, shade, trace } from '../../kit/index.js';
import { CRATE, CRATE_HIT } from '../../logic/stone-match/board.js';
import { CELL, around } from './scene.js';
import { penOf, type Pen } from './sprites.js';
import { ORIGIN } from './stones.js';
import type { StonePictureStage } from './types.js';

type Context = CanvasRenderingContext2D;

function drawFrost(stage: StonePictureStage, context: Context, isThick: boolean): void {
  const { frost } = stage.colors;
  const pane = around(ORIGIN, ORIGIN, CELL - 2);
  const image = stage.image(stage.settings.frostSrc);
  context.globalAlpha = isThick ? 1 : 0.55;
  if (image) return drawImage(context, image, pane);
  roundBox(context, pane, 5, linear(context, -19, -19, 19, 19, shade(frost, 0.6), frost, shade(frost, -0.25)));
  trace(context, points(-19, 6, 6, -19, 13, -19, -19, 13), '#fff6');
  trace(context, points(19, 2, 2, 19, 5, 19, 19, 5), '#fff6');
  context.globalAlpha = 1;
  roundBox(context, around(ORIGIN, ORIGIN, CELL - 3.5), 4.5, isThick ? '#fff' : fade(frost, 0.9), isThick ? 2 : 1.2);
  if (isThick) roundBox(context, around(ORIGIN, ORIGIN, CELL - 9), 3, shade(frost, -0.25), 1);
}

function drawCrate(stage: StonePictureStage, context: Context, isBanded: boolean): void {
  const { crate } = stage.colors;
  const box = around(ORIGIN, ORIGIN, CELL - 2);
  const image = stage.image(stage.settings.crateSrc);
  roundBox(context, around(ORIGIN), 0, shade(stage.colors.tray, -0.2));
  if (image) drawImage(context, image, box);
  else {
    const inside = around(ORIGIN, ORIGIN, 27);
    roundBox(context, box, 4, linear(context, 0, -19, 0, 19, shade(crate, 0.25), crate, shade(crate, -0.2)));
    roundBox(context, inside, 1, shade(crate, -0.3));
    for (const x of [-7, 0, 7]) trace(context, points(x, -13, x, 13), shade(crate, -0.55), 0.8);
    trace(context, points(-12, 13, 12, -11), '#0005', 6);
    trace(context, points(-12, 12, 12, -12), shade(crate, 0.1), 5.5);
    roundBox(context, inside, 1, shade(crate, -0.55), 1);
    roundBox(context, box, 4, shade(crate, -0.55), 1);
    for (const x of [-16, 16]) for (const y of [-16, 16]) circle(context, x, y, 1, shade(crate, -0.6));
  }
  if (!isBanded) return;
  for (const y of image ? [-19, 13] : [-12, 6]) {
    const band = { x: -19.5, y, width: 39, height: 6 };
    roundBox(context, band, 1.5, linear(context, 0, y, 0, y + 6, '#eee', '#999', '#555'));
    roundBox(context, band, 1.5, '#333', 0.6);
    for (const x of [-15, 0, 15]) circle(context, x, y + 3, 1.1, '#333');
  }
}

/** For frost or a crate. */
export const tilePen = (stage: StonePictureStage, context: Context, tile: number): Pen =>
  penOf(stage, context, `tile-${tile}`, (sprite) =>
    tile & CRATE ? drawCrate(stage, sprite, tile > CRATE_HIT) : drawFrost(stage, sprite, tile > 1),
  );

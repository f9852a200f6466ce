import {
  circle,
  drawImage,
  fade,
  linear,
  radial,
  roundBox,
  scatter,
  shade,
  trace,
  type Size,
} from '../../kit/index.js';
import { BALL_COLORS } from './ball.js';
import { isFootball, isJuggle, wallWidth, type BouncePictureStage } from './settings.js';

type Context = CanvasRenderingContext2D;

const CHALK = '#fffb';
const STRIPES = 12;

/** Where juggle's grass starts, as a share of the box's height. */
export const HORIZON = 0.8;

function fill(
  context: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  paint: string | CanvasGradient,
): void {
  context.fillStyle = paint;
  context.fillRect(x, y, width, height);
}

function drawPlain(
  context: Context,
  { width, height }: Size,
  { field: color, wall }: BouncePictureStage['colors'],
): void {
  const dot = fade(wall, 0.3);
  const reach = Math.hypot(width, height) * 0.7;
  fill(
    context,
    0,
    0,
    width,
    height,
    radial(context, width * 0.4, height * 0.25, reach, shade(color, 0.1), color, shade(color, -0.14)),
  );
  const pitch = Math.max(width, height) / 24;
  for (let x = pitch; x < width; x += pitch) {
    for (let y = pitch; y < height; y += pitch) circle(context, x, y, pitch / 20, dot);
  }
}

/** From above. */
function drawPitch(context: Context, { width, height }: Size, grass: string): void {
  const unit = Math.min(width / 48, height / 32);
  const line = unit / 5;
  fill(context, 0, 0, width, height, grass);
  for (let stripe = 0; stripe < STRIPES; stripe += 2)
    fill(context, (stripe * width) / STRIPES, 0, width / STRIPES, height, '#ffffff14');
  roundBox(context, { x: unit, y: unit, width: width - 2 * unit, height: height - 2 * unit }, 0, CHALK, line);
  fill(context, (width - line) / 2, unit, line, height - 2 * unit, CHALK);
  circle(context, width / 2, height / 2, 4.5 * unit, CHALK, line);
  for (const [goal, inward] of [
    [unit, unit],
    [width - unit, -unit],
  ]) {
    for (const [depth, half] of [
      [7, 8.5],
      [2.5, 4],
    ]) {
      roundBox(
        context,
        { x: goal, y: height / 2 - half * unit, width: depth * inward, height: 2 * half * unit },
        0,
        CHALK,
        line,
      );
    }
    circle(context, goal + 5 * inward, height / 2, 1.5 * line, CHALK);
  }
}

/** From the side: sky, floodlights, a full stand, and mown grass that runs to the horizon. */
function drawStadium(context: Context, { width, height }: Size, colors: BouncePictureStage['colors']): void {
  const { sky, grass } = colors;
  const shirts = BALL_COLORS.map((name) => fade(shade(colors[name], 0.5), 0.45));
  const unit = height / 32;
  const horizon = height * HORIZON;
  const roof = horizon - 6 * unit;
  fill(context, 0, 0, width, horizon, linear(context, 0, 0, 0, roof, shade(sky, -0.1), sky, shade(sky, 0.3)));
  for (const x of [width * 0.12, width * 0.88]) {
    fill(context, x - unit / 6, 11 * unit, unit / 3, 9 * unit, shade(sky, -0.35));
    circle(
      context,
      x,
      10.3 * unit,
      8 * unit,
      radial(context, x, 10.3 * unit, 8 * unit, '#fff7', '#fff2', '#ffffff0a', '#fff0'),
    );
    roundBox(
      context,
      { x: x - 1.7 * unit, y: 9.2 * unit, width: 3.4 * unit, height: 2.2 * unit },
      unit / 3,
      shade(sky, -0.35),
    );
    for (let lamp = 0; lamp < 6; lamp++)
      circle(context, x + ((lamp % 3) - 1) * unit, (lamp < 3 ? 9.8 : 10.8) * unit, unit * 0.36, '#fff');
  }
  fill(context, 0, roof, width, 6 * unit, linear(context, 0, roof, 0, horizon, shade(sky, -0.6), shade(sky, -0.35)));
  const seats = Math.min(120, Math.ceil(width / unit / 0.7));
  for (let fan = 0; fan < seats * 5; fan++) {
    const x = (((fan % seats) + scatter(fan)) * width) / seats;
    circle(
      context,
      x,
      roof + (1.1 + 0.8 * Math.floor(fan / seats)) * unit,
      unit / 4,
      shirts[Math.floor(scatter(-fan) * shirts.length)],
    );
  }
  fill(context, 0, roof, width, unit / 3, shade(sky, 0.6));
  fill(context, 0, horizon - unit, width, unit, shade(sky, 0.45));
  fill(
    context,
    0,
    horizon,
    width,
    height - horizon,
    linear(context, 0, horizon, 0, height, shade(grass, -0.15), shade(grass, 0.08)),
  );
  for (let stripe = -STRIPES / 2; stripe < STRIPES / 2; stripe += 2) {
    const at = (edge: number, y: number) => ({
      x: width * (0.5 + ((stripe + edge) / STRIPES) * (y === horizon ? 1 : 1.7)),
      y,
    });
    trace(context, [at(0, horizon), at(1, horizon), at(1, height), at(0, height)], '#ffffff14');
  }
  fill(context, 0, horizon + unit, width, unit / 7, CHALK);
}

/** Everything that never moves, on the whole board. */
export function drawField(context: Context, stage: BouncePictureStage, image: HTMLImageElement | null): void {
  const { colors, size, options, scale } = stage;
  const wall = wallWidth(stage);
  const inside = { x: 0, y: 0, width: options.boxWidth, height: options.boxHeight };
  const lit = linear(
    context,
    0,
    0,
    size.width,
    size.height,
    shade(colors.wall, 0.35),
    colors.wall,
    shade(colors.wall, -0.35),
  );
  fill(context, 0, 0, size.width, size.height, lit);
  context.translate(wall, wall);
  if (wall) roundBox(context, inside, 0, fade('#fff', 0.25), wall / 4);
  context.clip(new Path2D(`M0 0H${inside.width}V${inside.height}H0z`));
  if (image) drawImage(context, image, inside, 'cover');
  else if (!isFootball(stage)) drawPlain(context, inside, colors);
  else if (isJuggle(stage)) drawStadium(context, inside, colors);
  else drawPitch(context, inside, colors.grass);
  if (!image) stage.backdrop(context, inside, colors.field);

  // The walls lie outside the clip, so only their shadow shows.
  context.shadowColor = '#0008';
  context.shadowBlur = wall * scale * 1.2;
  context.shadowOffsetY = (wall * scale) / 4;
  if (wall) roundBox(context, { x: -wall, y: -wall, ...size }, 0, colors.wall, 1.96 * wall);
}

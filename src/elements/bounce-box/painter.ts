import {
  TURN,
  circle,
  clamp,
  easeOut,
  ink,
  radial,
  scatter,
  trace,
  type Point,
  type Size,
  type Tween,
} from '../../kit/index.js';
import { SERVE_TICKS } from '../../logic/bounce-box/juggle.js';
import { TICK, type Axis } from '../../logic/bounce-box/scene.js';
import { drawBall } from './ball.js';
import type { Crowd } from './crowd.js';
import { HORIZON, drawField } from './field.js';
import { isJuggle, wallWidth, type BouncePictureStage } from './settings.js';

type Context = CanvasRenderingContext2D;

/** Up to this many balls are each drawn afresh, with shadow, spin and squash. */
export const FEW = 12;

/** A ball giving way under a blow. */
export interface Squash {
  readonly progress: Tween;
  /** The share of its height that it loses at most; negative for its width. */
  readonly depth: number;
}

/** What the picture holds beyond the world. */
export interface Picture {
  readonly squashes: Map<number, Squash>;
  /** The ball that wears a ring because it is held or pushed. */
  marked: number | null;
  /** The keyboard's boot, once a key has been used. */
  boot: Point | null;
  swing: Tween;
}

export const stillPicture = (): Picture => ({ squashes: new Map(), marked: null, boot: null, swing: () => 1 });

export const boardSize = (stage: BouncePictureStage): Size => ({
  width: stage.options.boxWidth + 2 * wallWidth(stage),
  height: stage.options.boxHeight + 2 * wallWidth(stage),
});

const BOOT = 'M-8-9h6q1 4 5 5t6 3q2 3-2 3H-8q-2-5 0-11M-7 2v1.5M-4 2v1.5M3 2v1.5M6 2v1.5M0-4.5l-2 4M2.5-3.5l-1.5 3';

function drawShadow(context: Context, stage: BouncePictureStage, x: number, y: number): void {
  const { radius, boxHeight } = stage.options;
  context.save();
  if (isJuggle(stage)) {
    const nearness = y / (boxHeight - radius);
    context.globalAlpha = clamp(0.25 + 0.75 * nearness);
    context.transform(radius * (1.9 - 0.6 * nearness), 0, 0, radius * 0.3, x, boxHeight - radius * 0.2);
  } else {
    context.transform(radius * 1.3, 0, 0, radius * 1.3, x + radius * 0.22, y + radius * 0.32);
  }
  circle(context, 0, 0, 1, radial(context, 0, 0, 1, '#0008', '#0006', '#0000'));
  context.restore();
}

/** Streaks that run with the wind. */
function drawWind(context: Context, { world, options, reducedMotion }: BouncePictureStage, lead: number): void {
  const { boxWidth, boxHeight, gravity } = options;
  const strength = world.wind / gravity[1];
  const seconds = reducedMotion ? 0 : world.ticks * TICK + lead;
  context.globalAlpha = clamp(Math.abs(strength) * 6, 0, 0.55);
  for (let streak = 0; strength && streak < 9; streak++) {
    const along = ((scatter(streak) + seconds * (0.3 + scatter(-streak) / 3)) % 1) * 1.4 - 0.2;
    const x = (strength > 0 ? along : 1 - along) * boxWidth;
    const y = ((streak + 0.5) / 9) * HORIZON * boxHeight;
    const ends = [x, x - boxWidth * (0.03 + Math.abs(strength) / 4)];
    trace(
      context,
      ends.map((end) => ({ x: clamp(end, 0, boxWidth), y })),
      '#fff',
      boxHeight / 250,
    );
  }
  context.globalAlpha = 1;
}

function drawBoot(context: Context, { x, y }: Point, swing: number, { colors, options }: BouncePictureStage): void {
  const unit = options.radius / 10;
  context.transform(unit, 0, 0, unit, x, y + 5 * unit);
  context.rotate(-0.7 * Math.sin(easeOut(swing) * Math.PI));
  const boot = new Path2D(BOOT);
  context.fillStyle = colors.ball;
  context.fill(boot);
  context.strokeStyle = '#fff';
  context.lineWidth = 0.8;
  context.stroke(boot);
}

export function paint(context: Context, stage: BouncePictureStage, picture: Picture, crowd: Crowd): void {
  const { scene, footballs, hand, ticks } = stage.world;
  const { count, radius, across, down } = scene;
  const image = stage.image(stage.settings.fieldSrc);
  stage.stamp(`field ${Boolean(image)}`, { x: 0, y: 0, ...stage.size }, (field) => drawField(field, stage, image));
  context.translate(wallWidth(stage), wallWidth(stage));
  context.lineCap = context.lineJoin = 'round';

  // The picture runs ahead of the last tick, so that motion is even at any frame rate.
  const lead = (stage.blend % 1) * TICK;
  const waiting = (ball: number) => clamp(((footballs[ball]?.servedAt ?? 0) - ticks) / SERVE_TICKS);
  const placeOf = (ball: number) => {
    const ahead = hand?.ball === ball || waiting(ball) ? 0 : lead;
    const along = ({ position, velocity, min, max }: Axis) => clamp(position[ball] + velocity[ball] * ahead, min, max);
    return [along(across), along(down)] as const;
  };

  drawWind(context, stage, lead);
  if (count > FEW) crowd(context, lead);
  const places = Array.from({ length: count > FEW ? 0 : count }, (_, ball) => placeOf(ball));
  for (const place of places) drawShadow(context, stage, ...place);
  places.forEach(([x, y], ball) => {
    const squash = picture.squashes.get(ball);
    const progress = squash?.progress() ?? 1;
    const flat = (squash?.depth ?? 0) * (1 - progress) * Math.cos(progress * TURN * 0.75);
    const football = footballs.at(ball);
    context.save();
    context.transform(radius * (1 + flat), 0, 0, radius * (1 - flat), x, y);
    if (football) drawBall(context, stage, ball, football.angle + football.spin * lead, x / radius / 4, y / radius / 6);
    else drawBall(context, stage, ball, 0, x / radius, y / radius);
    if (waiting(ball)) {
      context.beginPath();
      context.arc(0, 0, 1.3, -TURN / 4, TURN * (waiting(ball) - 0.25));
      ink(context, stage.colors['ball-2'], 0.12);
    }
    context.restore();
  });

  if (picture.marked !== null) {
    const pixel = devicePixelRatio / stage.scale;
    circle(context, ...placeOf(picture.marked), radius + 4 * pixel, '#0008', 4 * pixel);
    ink(context, '#fff', 2 * pixel);
  }
  if (picture.boot) drawBoot(context, picture.boot, picture.swing(), stage);
}

import { burst, circle, clamp, easeOut, radial, shade, type Effect, type Point } from '../../kit/index.js';
import type { Wall } from '../../logic/bounce-box/scene.js';
import type { BounceBoxCue, BounceBoxEvent } from '../../logic/bounce-box/types.js';
import { FEW, type Picture } from './painter.js';
import { wallWidth, type BounceStage } from './settings.js';
import { bounceSound, kickSound, missSound, whistle } from './sounds.js';

/** A crowd bounces in every tick, and would drone if each were heard. */
const TICKS_PER_SOUND = 6;

const STREAK = 10;

/** How long the dropped ball is seen before the end screen covers it. */
const DROP_MS = 450;

const ripple =
  (radius: number, color: string): Effect =>
  (context, progress) => {
    context.globalAlpha = 1 - progress;
    circle(context, 0, 0, radius * (0.3 + easeOut(progress)), color, radius / 10);
  };

const glow =
  (radius: number, strength: number): Effect =>
  (context, progress) => {
    context.globalAlpha = strength * (1 - progress);
    circle(context, 0, 0, radius, radial(context, 0, 0, radius, '#fffc', '#fff3', '#fff0'));
  };

/** Shows an effect that is drawn around the origin at a place in the box. */
function effectAt(stage: BounceStage, { x, y }: Point, draw: Effect): void {
  stage.effect(400, (context, progress) => {
    context.translate(x + wallWidth(stage), y + wallWidth(stage));
    draw(context, progress);
  });
}

function showBounce(stage: BounceStage, picture: Picture, wall: Wall): void {
  const { boxWidth, boxHeight, radius } = stage.options;
  const { x, y, vx, vy, count, lastBall: ball } = stage.world.scene;
  const upright = wall === 'left' || wall === 'right';
  const force = clamp(Math.abs((upright ? vx : vy)[ball]) / (2 * boxHeight));
  if (count <= FEW || stage.world.ticks % TICKS_PER_SOUND === 0) stage.play(bounceSound(force));
  if (count > FEW) return;
  picture.squashes.set(ball, { progress: stage.tween(200), depth: force * (upright ? -0.25 : 0.25) });
  const place = upright
    ? { x: wall === 'left' ? 0 : boxWidth, y: y[ball] }
    : { x: x[ball], y: wall === 'top' ? 0 : boxHeight };
  effectAt(stage, place, glow(2.2 * radius, Math.sqrt(force)));
}

/** Answers a happening with motion, sound and words. Returns the milliseconds to wait for it. */
export function showHappening(stage: BounceStage, picture: Picture, happening: BounceBoxEvent | BounceBoxCue): number {
  const { radius, boxHeight } = stage.options;
  const { score, scene } = stage.world;
  const sparks = (place: Point, color: string) => effectAt(stage, place, burst({ x: 0, y: 0 }, color, 1.6 * radius));
  switch (happening.type) {
    case 'ball-bounce':
      showBounce(stage, picture, happening.wall);
      break;
    case 'kick':
      picture.squashes.set(happening.ball, { progress: stage.tween(280), depth: 0.24 });
      effectAt(stage, happening, ripple(radius, '#fff'));
      sparks(happening, stage.colors['ball-2']);
      stage.play(kickSound(score));
      if (score % STREAK === 0) stage.callout(stage.text('streak', { count: score }));
      stage.say(stage.number(score));
      break;
    case 'miss':
      effectAt(stage, happening, ripple(radius / 2, stage.colors.ball));
      stage.play(missSound);
      break;
    case 'serve':
      stage.callout(stage.text('second-ball'));
      stage.say(stage.text('second-ball'));
      stage.play(whistle);
      break;
    case 'drop':
      picture.squashes.set(happening.ball, { progress: stage.tween(DROP_MS), depth: 0.2 });
      sparks({ x: scene.x[happening.ball], y: boxHeight - radius / 3 }, shade(stage.colors.grass, 0.5));
      stage.play(bounceSound(0.3));
      return DROP_MS;
  }
  return 0;
}

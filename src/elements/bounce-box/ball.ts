import { circle, drawImage, radial, shade } from '../../kit/index.js';
import { drawPanels } from './football.js';
import { isFootball, type BouncePictureStage } from './settings.js';

export const BALL_COLORS = ['ball', 'ball-2', 'ball-3', 'ball-4'] as const;

/** Fills the ball with colours that run outward from its highlight. */
function light(context: CanvasRenderingContext2D, ...colors: string[]): void {
  circle(context, 0, 0, 1, radial(context, -0.35, -0.4, 1.55, ...colors));
}

/** Draws a ball of radius 1 at the origin. `spin` turns it in the picture's plane; `across` and `down` roll it. */
export function drawBall(
  context: CanvasRenderingContext2D,
  stage: BouncePictureStage,
  ball: number,
  spin: number,
  across: number,
  down: number,
): void {
  const image = stage.image(stage.settings.ballSrc);
  if (!image && !isFootball(stage)) {
    const color = stage.colors[BALL_COLORS[ball % BALL_COLORS.length]];
    return light(context, ...[0.8, 0.15, 0, -0.25, -0.5].map((amount) => shade(color, amount)));
  }
  context.save();
  circle(context, 0, 0, 1, image ? '#0000' : '#fff');
  context.clip();
  context.rotate(image ? spin + across : spin);
  if (image) drawImage(context, image, { x: -1, y: -1, width: 2, height: 2 }, 'cover');
  else drawPanels(context, across, down);
  context.restore();
  if (!image) light(context, '#fff5', '#fff0', '#2222', '#2229');
}

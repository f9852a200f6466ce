import { drawImage, inset, linear, radial, roundBox, scatter, shade } from '../../kit/index.js';
import { isButton } from './buttons.js';
import { RAIL, logoBox, type Spot } from './layout.js';
import { printer } from './print.js';
import { isCasino, type Scene } from './scene.js';
import type { CrapsPictureStage } from './settings.js';

const RIM = RAIL + 3;

/** All that never moves: the rail, the cloth, and what is printed on it. */
export function paintFelt(
  context: CanvasRenderingContext2D,
  stage: CrapsPictureStage,
  scene: Scene,
  spots: Spot[],
): void {
  const { felt, rail } = stage.colors;
  const { width, height } = stage.size;
  const board = { x: 0, y: 0, width, height };
  const cloth = inset(board, RAIL);
  const wood = linear(context, 0, 0, width / 3, height, shade(rail, 0.18), rail, shade(rail, 0.1), shade(rail, -0.3));
  // A gradient is slow to fill, so it is laid only where the cloth and its round corners leave it showing.
  roundBox(context, inset(board, RIM), 0, rail);
  roundBox(context, board, 0, wood, 2 * RIM);
  roundBox(
    context,
    cloth,
    7,
    radial(context, width / 2, height / 3, Math.max(width, height) * 0.8, shade(felt, 0.04), felt, shade(felt, -0.35)),
  );
  stage.backdrop(context, cloth, felt, 7);
  const logo = logoBox(isCasino(stage), stage.size, scene.page);
  // The cloth shows through it and the fibres lie over it, as with ink.
  context.globalAlpha = 0.88;
  if (logo) drawImage(context, stage.image(stage.settings.feltSrc), logo);
  context.globalAlpha = 1;
  context.fillStyle = '#00000014';
  for (let fibre = 0; fibre < 1200; fibre++)
    context.fillRect(scatter(fibre) * width, scatter(fibre + 0.5) * height, 1, 1);
  roundBox(context, cloth, 7, '#0007', 2);
  const print = printer(context, stage);
  const pass = spots.find(({ name }) => name === 'pass');
  for (const spot of spots) if (!isButton(spot.name)) print(spot, pass ? pass.x + pass.width : 0);
}

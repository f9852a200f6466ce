import { between, circle, clamp, easeInOut, lerp, points, roundBox, trace, type Point } from '../../kit/index.js';
import { CRATE_HIT, PHONE } from '../../logic/stone-match/board.js';
import { tally, withScore, type Gain } from '../../logic/stone-match/quest.js';
import { paintNumber, widthOf } from './numerals.js';
import { STRIP, centreOf, type Scene } from './scene.js';
import { paintStar, paintStone } from './stones.js';
import { tilePen } from './tiles.js';
import type { StonePictureStage } from './types.js';

type Context = CanvasRenderingContext2D;

const CHIP = { width: 84, height: 34, icon: -25, count: 14 };
const FLIGHT_MS = 520;
/** From the first of one wave's gains leaving to the last. */
const STAGGER_MS = 200;

/** Where a goal's chip is, and how far it has had to shrink. */
function chipOf({ size, world }: StonePictureStage, index: number) {
  const count = world.goals.length;
  const scale = Math.min(1, size.width / count / (CHIP.width + 6));
  const x = size.width / 2 + (index - (count - 1) / 2) * (CHIP.width + 6) * scale;
  return { x, y: STRIP / 2 + 1, scale };
}

function paintIcon(stage: StonePictureStage, context: Context, goal: string, place: Point, size: number): void {
  if (goal === 'score') paintStar(stage, context, place, size);
  else if (goal === 'frost') tilePen(stage, context, 2)(place, size * 0.85);
  else if (goal === 'crates') tilePen(stage, context, CRATE_HIT)(place, size * 0.85);
  else paintStone(stage, context, goal === 'tokens' ? PHONE : Number(goal.at(-1)), place, size);
}

function drawChip({ colors }: StonePictureStage, context: Context, isMet: boolean): void {
  const box = { x: 1, y: 1, width: CHIP.width - 2, height: CHIP.height - 2 };
  roundBox(context, box, 15, '#000b');
  roundBox(context, box, 15, isMet ? colors.delivery : '#fff3', 1.2);
  if (!isMet) return;
  context.translate(CHIP.width / 2 + CHIP.count, CHIP.height / 2);
  context.lineCap = context.lineJoin = 'round';
  circle(context, 0, 0, 10, colors.delivery);
  trace(context, points(-5, 0, -1.5, 4, 5, -4), '#141414', 2.6);
}

/** Each goal's icon, with what is left of it or a tick. A gain counts once it has landed. */
export function paintGoals(stage: StonePictureStage, scene: Scene, context: Context): void {
  withScore(scene.goals, scene.settled.score).forEach(({ goal, needed, done }, index) => {
    const { x, y, scale } = chipOf(stage, index);
    const flights = scene.flying[index].map((progress) => progress());
    const left = needed - done + flights.filter((progress) => progress < 1).length;
    const swell = Math.max(0, ...flights.map((progress) => (progress < 1 ? progress * 5 - 4 : 0)));
    const [width, height] = [CHIP.width * scale, CHIP.height * scale];
    const count = stage.number(left);
    stage.stamp(`chip ${!left}`, { x: x - width / 2, y: y - height / 2, width, height }, (chip) => {
      chip.scale(scale, scale);
      drawChip(stage, chip, !left);
    });
    paintIcon(stage, context, goal, { x: x + CHIP.icon * scale, y }, (0.68 + 0.2 * swell) * scale);
    const size = scale * Math.min(18, 46 / widthOf(count));
    if (left) paintNumber(stage, context, count, { x: x + CHIP.count * scale, y: y + scale }, size);
  });
}

/** Counts gains, and sends each flying from its cell to its goal after `delayOf` that cell. */
export function flyToGoals(
  stage: StonePictureStage,
  scene: Scene,
  gains: readonly Gain[],
  delayOf: (cell: number) => number,
): void {
  tally(scene.goals, gains).forEach(([goal, cell], order) => {
    const index = scene.goals.findIndex((each) => each.goal === goal);
    const { x, y, scale } = chipOf(stage, index);
    const [from, to] = [centreOf(stage, cell), { x: x + CHIP.icon * scale, y }];
    const bend = { x: from.x + (from.x < to.x ? -30 : 30), y: from.y + 20 };
    const duration = FLIGHT_MS + (STAGGER_MS * order) / gains.length;
    const draw = (context: Context, progress: number) => {
      const along = easeInOut(progress);
      const place = between(from, to, along, bend);
      paintIcon(
        stage,
        context,
        goal,
        place,
        lerp(0.9, 0.68 * scale, along) + 0.3 * Math.sin(Math.PI * clamp(progress)),
      );
    };
    stage.effect(duration, draw, delayOf(cell));
    scene.flying[index] = [
      ...scene.flying[index].filter((earlier) => earlier() < 1),
      stage.tween(duration, delayOf(cell)),
    ];
  });
}

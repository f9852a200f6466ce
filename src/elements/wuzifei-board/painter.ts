import { between, circle, drawText, easeInOut, easeOut, roundBox, trace, type Point } from '../../kit/index.js';
import {
  landings,
  maskOf,
  otherSide,
  piecesOf,
  play,
  pointsOf,
  routes,
  spoiledCapture,
  type Move,
  type Side,
} from '../../logic/wuzifei-board/board.js';
import { SHADOW_RADIUS, STONE_RADIUS, drawBoard, drawShadow, drawStone } from './art.js';
import { BOARD, STEP, centreOf, isTurned, square } from './layout.js';
import { routePoints, type Played, type Scene } from './scene.js';
import type { WuzifeiPictureStage } from './settings.js';

type Context = CanvasRenderingContext2D;

const STONE = square({ x: 0, y: 0 }, 2 * STONE_RADIUS);
const SHADOW = square({ x: 0, y: 0 }, 2 * SHADOW_RADIUS);
/** How far a shadow reaches beyond its stone, and how far aside it falls on the board. */
const BLUR = SHADOW_RADIUS - STONE_RADIUS;
const DROP = { x: 3, y: 6 };

/** A faded colour would have to be parsed in every frame. */
function faintly(context: Context, opacity: number, draw: () => void): void {
  const before = context.globalAlpha;
  context.globalAlpha *= opacity;
  draw();
  context.globalAlpha = before;
}

/** Most stones lie still, and each of those is one drawing with its shadow. */
function paintRestingStone(context: Context, stage: WuzifeiPictureStage, side: Side, { x, y }: Point): void {
  const sprite = stage.sprite(`resting ${side}`, SHADOW, (sheet) => {
    drawShadow(sheet);
    sheet.translate(BLUR - DROP.x, BLUR - DROP.y);
    drawStone(sheet, stage, side);
  });
  context.drawImage(sprite, x + DROP.x - SHADOW_RADIUS, y + DROP.y - SHADOW_RADIUS, SHADOW.width, SHADOW.height);
}

/** `height` runs from 0 on the board to 1 in the hand; `breadth` shrinks to 0 as the stone turns edge-on. */
function paintStone(
  context: Context,
  stage: WuzifeiPictureStage,
  side: Side,
  { x, y }: Point,
  height: number,
  breadth = 1,
): void {
  const sprite = stage.sprite(side, STONE, (sheet) => drawStone(sheet, stage, side));
  const shadow = stage.sprite('shadow', SHADOW, drawShadow);
  const radius = STONE_RADIUS * (1 + 0.14 * height);
  const shaded = square({ x: x + DROP.x + 4 * height, y: y + DROP.y + 8 * height }, 2 * (radius + BLUR));
  context.drawImage(shadow, shaded.x, shaded.y, shaded.width, shaded.height);
  context.drawImage(sprite, x - radius * breadth, y - radius - 5 * height, 2 * radius * breadth, 2 * radius);
}

function paintStones(
  context: Context,
  stage: WuzifeiPictureStage,
  { position, motion, chosen, held }: Scene,
  among = -1,
): void {
  const slide = motion?.slide() ?? 1;
  const flip = motion?.flip() ?? 1;
  let topmost: (() => void) | undefined;
  for (const side of ['white', 'black'] as const) {
    for (const point of pointsOf(piecesOf(position, side) & among)) {
      const centre = centreOf(stage, point);
      if (point === chosen) {
        topmost = () => paintStone(context, stage, side, held ?? centre, held ? 1 : 0);
      } else if (point === motion?.move.to && slide < 1) {
        const { start, move } = motion;
        const place = between(start ?? centreOf(stage, move.from), centre, (start ? easeOut : easeInOut)(slide));
        topmost = () => paintStone(context, stage, side, place, start ? 1 - slide : Math.sin(Math.PI * slide) / 2);
      } else if (motion && (motion.move.taken >> point) & 1) {
        const angle = Math.PI * easeInOut(flip);
        paintStone(
          context,
          stage,
          flip < 0.5 ? otherSide(side) : side,
          centre,
          Math.sin(angle),
          Math.max(0.1, Math.abs(Math.cos(angle))),
        );
      } else {
        paintRestingStone(context, stage, side, centre);
      }
    }
  }
  topmost?.();
}

/** A rounded outline about the three pieces of a capture. */
function outlineRoute(context: Context, stage: WuzifeiPictureStage, move: Move, color: string): void {
  const [first, , last] = routePoints(move).map((point) => centreOf(stage, point));
  const reach = STONE_RADIUS + 9;
  context.save();
  context.translate(first.x, first.y);
  context.rotate(Math.atan2(last.y - first.y, last.x - first.x));
  const box = {
    x: -reach,
    y: -reach,
    width: Math.hypot(last.x - first.x, last.y - first.y) + 2 * reach,
    height: 2 * reach,
  };
  faintly(context, 0.16, () => roundBox(context, box, reach, color));
  roundBox(context, box, reach, color, 4);
  context.restore();
}

function paintArrow(context: Context, stage: WuzifeiPictureStage, move: Move): void {
  const [from, to] = [move.from, move.to].map((point) => centreOf(stage, point));
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const barb = (turn: number) => ({ x: to.x - 34 * Math.cos(angle + turn), y: to.y - 34 * Math.sin(angle + turn) });
  if (move.taken) outlineRoute(context, stage, move, stage.colors.capture);
  trace(context, [from, to, barb(0.6), to, barb(-0.6)], stage.colors.marker, 11);
}

/** A frame about the chosen piece, a dot where it can land, and a ringed one where landing captures. */
function paintLandings(context: Context, stage: WuzifeiPictureStage, { position }: Scene, chosen: number): void {
  const { marker, capture } = stage.colors;
  const frame = square(centreOf(stage, chosen), STEP - 20);
  roundBox(context, frame, 18, '#fff5');
  roundBox(context, frame, 18, marker, 5);
  for (const to of pointsOf(landings(chosen, position.own | position.foe))) {
    const { x, y } = centreOf(stage, to);
    const [{ taken }] = routes(position, chosen, to);
    circle(context, x, y, taken ? 30 : 17, '#fff9');
    circle(context, x, y, 13, taken ? capture : marker);
    if (taken) circle(context, x, y, 27, capture, 5);
  }
}

/** Dims the board, and brings forward the slide as made, with each capture outlined and numbered. */
function paintChoices(context: Context, stage: WuzifeiPictureStage, { position }: Scene, choices: Move[]): void {
  const landed = { position: play(position, { ...choices[0], taken: 0 }) };
  paintStones(context, stage, landed);
  roundBox(context, BOARD, 0, '#000000a0');
  for (const move of choices) outlineRoute(context, stage, move, stage.colors.choice);
  paintStones(context, stage, landed, maskOf(choices.flatMap(routePoints)));
  choices.forEach(({ taken }, index) => {
    for (const point of pointsOf(taken)) {
      const { x, y } = centreOf(stage, point);
      circle(context, x, y, 24, stage.colors.choice);
      circle(context, x, y, 24, '#181818', 2);
      drawText(context, stage.number(index + 1), x, y + 2, 32, stage.font, '#181818');
    }
  });
}

/** Outlines the three pieces of a capture. One that was spoiled is dashed, with a ring on each piece that spoiled it. */
function paintReason(context: Context, stage: WuzifeiPictureStage, { before, move }: Played): void {
  const { capture } = stage.colors;
  const spoiled = spoiledCapture(before, move);
  if (move.taken) outlineRoute(context, stage, move, capture);
  if (!spoiled) return;
  context.setLineDash([4, 12]);
  faintly(context, 0.7, () => outlineRoute(context, stage, spoiled.move, capture));
  context.setLineDash([]);
  for (const { x, y } of pointsOf(spoiled.spoilers).map((point) => centreOf(stage, point)))
    circle(context, x, y, STONE_RADIUS + 7, capture, 5);
}

export function paintScene(context: Context, stage: WuzifeiPictureStage, scene: Scene): void {
  const { last, arrow, chosen, choices, motion } = scene;
  const { marker } = stage.colors;
  stage.stamp(`board ${isTurned(stage)}`, BOARD, (sheet) => drawBoard(sheet, stage));
  context.lineCap = context.lineJoin = 'round';
  if (choices) return paintChoices(context, stage, scene, choices);

  if (last) {
    const [from, to] = [last.move.from, last.move.to].map((point) => centreOf(stage, point));
    const progress = easeInOut(motion?.slide() ?? 1);
    faintly(context, 0.25, () => trace(context, [from, between(from, to, progress)], marker, 12));
    circle(context, from.x, from.y, 15, marker, 3);
    faintly(context, progress, () => circle(context, to.x, to.y, STONE_RADIUS + 5, marker, 4));
  }
  if (last && (motion?.slide() ?? 1) === 1) paintReason(context, stage, last);
  if (arrow) paintArrow(context, stage, arrow);
  if (chosen !== undefined) paintLandings(context, stage, scene, chosen);
  paintStones(context, stage, scene);
}

import {
  between,
  circle,
  clamp,
  drawText,
  easeInOut,
  fade,
  roundBox,
  scatter,
  trace,
  type Point,
} from '../../kit/index.js';
import { BETS } from '../../logic/dice-craps/bets.js';
import { isButton, paintButtons } from './buttons.js';
import { paintChips } from './chips.js';
import { paintDie } from './dice.js';
import { paintFelt } from './felt.js';
import { COLUMN, PITCH, historyBox, isWide, smallPrint, spotOrTab, stackOf, type Spot } from './layout.js';
import { markDue, markOdds } from './marks.js';
import { diceArea, isCasino, spotsOf, type Scene } from './scene.js';
import type { CrapsPictureStage } from './settings.js';
import { paintVariant } from './variants.js';
import { edgeText, passLineWon, sum, verdictText } from './wording.js';

type Context = CanvasRenderingContext2D;

const DARK = '#191919';
const DISC = { x: 0, y: 0, width: 20, height: 20 };
const PUCK = { x: -15, y: -15, width: 32, height: 33 };

/** From 2 to 12. */
const TOTALS = 11;
const [UNDECIDED, WON, LOST] = [0, 1, 2];

/** Newest last. A pass-line win is a disc and a loss is a ring, so that colour alone tells nothing. */
function paintHistory(context: Context, stage: CrapsPictureStage, { state }: Scene): void {
  const { 'felt-ink': ink, 'felt-accent': gold } = stage.colors;
  const box = historyBox(isCasino(stage), stage.size);
  const perRow = Math.floor(box.width / PITCH);
  const rolls = state.history.slice((-perRow * box.height) / PITCH);
  const draw = (disc: Context, variant: number) => {
    const [total, outcome] = [2 + (variant % TOTALS), Math.floor(variant / TOTALS)];
    circle(disc, 10, 10, 9, outcome === WON ? gold : '#0003');
    if (outcome === LOST) circle(disc, 10, 10, 8.5, stage.colors['felt-loss'], 1.5);
    drawText(disc, stage.number(total), 10, 10.5, 10, stage.font, outcome === WON ? stage.colors.felt : ink);
  };
  const discs = { key: 'rolls', box: DISC, count: 3 * TOTALS, draw };
  rolls.forEach((roll, index) => {
    const outcome = passLineWon(roll) ? WON : roll.reason ? LOST : UNDECIDED;
    const place = { x: box.x + (index % perRow) * PITCH, y: box.y + Math.floor(index / perRow) * PITCH };
    paintVariant(context, stage, discs, outcome * TOTALS + sum(roll.dice) - 2, place);
  });
}

/** The score after each recent roll, against a line at the starting bankroll. */
function paintPlot(context: Context, stage: CrapsPictureStage, { state }: Scene): void {
  const gold = stage.colors['felt-accent'];
  const start = stage.options.bankroll;
  const scores = state.history.map(({ score }) => score);
  if (scores.length === state.rolls) scores.unshift(start);
  const width = stage.size.width * 0.22;
  const x = stage.size.width - width - 12;
  const reach = Math.max(1, ...scores.map((score) => Math.abs(score - start)));
  const points = scores.map((score, index) => ({
    x: x + 6 + ((width - 12) * index) / Math.max(8, scores.length - 1),
    y: 35 - (12 * (score - start)) / reach,
  }));
  const latest = points[points.length - 1];
  stage.stamp('plot', { x, y: 9, width, height: 41 }, (paper) => {
    roundBox(paper, { x: 0, y: 0, width, height: 41 }, 5, '#0003');
    roundBox(paper, { x: 0, y: 25.5, width, height: 1 }, 0, '#fff4');
    drawText(
      paper,
      stage.text('bankroll'),
      width / 2,
      8,
      9,
      stage.font,
      fade(stage.colors['felt-ink'], 0.75),
      width - 6,
    );
  });
  trace(context, points, gold, 1.5);
  circle(context, latest.x, latest.y, 2.5, gold);
}

function paintPuck(
  context: Context,
  stage: CrapsPictureStage,
  { state: { point, bets }, lastPoint, payout }: Scene,
  spots: Spot[],
  home: Point,
): void {
  const placeOf = (number: number | null) => {
    const spot = spots.find(({ name }) => name === `place-${number}` || name === `${number}`);
    if (!spot) return home;
    const { back, box, front } = COLUMN;
    if (!BETS[spot.name]) return { x: spot.x + 6, y: spot.y + 3 };
    // It moves back to stay in sight behind a don't come bet.
    const depth = bets[`dont-come-${number}`] ? back + 6 : back / 2;
    return { x: spot.x + spot.width / 2, y: spot.y + spot.height - front - box - depth };
  };
  const draw = (paper: Context, isOn: number) => {
    const [ground, ink] = isOn ? ['#fff', DARK] : [DARK, '#fff'];
    circle(paper, 1, 2.5, 14.5, '#0006');
    circle(paper, 0, 0, 14, ground);
    circle(paper, 0, 0, 12, '#888', 1);
    drawText(paper, stage.text(isOn ? 'on' : 'off'), 0, 0.5, 9.5, stage.font, ink, 20);
  };
  const place = between(placeOf(lastPoint), placeOf(point), easeInOut(payout()));
  paintVariant(context, stage, { key: 'puck', box: PUCK, count: 2, draw }, point ? 1 : 0, place);
}

function paintBets(context: Context, stage: CrapsPictureStage, { state, payout, dice }: Scene, spots: Spot[]): void {
  const { bets, settled } = state;
  const placeOf = (name: string) => {
    const from = settled.find(({ bet, result }) => result === 'move' && name === `${bet}-${sum(dice)}`)?.bet ?? name;
    return between(stackOf(spots, from), stackOf(spots, name), easeInOut(payout()));
  };
  const isInSight = (name: string) => !isButton(spotOrTab(spots, name)?.name ?? '');
  const stacks = Object.keys(bets)
    .filter(isInSight)
    .map((name) => ({ ...placeOf(name), name }));
  // Nearer stacks hide those behind them.
  for (const stack of stacks.sort((first, second) => first.y - second.y)) {
    // A come bet and its odds share the width of their number.
    const radius = stage.size.width < 360 && /come.*\d/.test(stack.name) ? 12.5 : undefined;
    paintChips(context, stage, stack, bets[stack.name], radius);
  }
}

/** Each spot's house edge, where its chips go. */
function paintEdges(context: Context, stage: CrapsPictureStage, spots: Spot[]): void {
  const size = smallPrint(stage.size);
  for (const spot of spots.filter(({ name }) => BETS[name])) {
    const bet = BETS[spot.name];
    const text = edgeText(stage, bet);
    const width = Math.min(spot.width - 2, 0.5 * size * text.length + 12);
    const stack = stackOf(spots, bet.name);
    const x = clamp(stack.x, spot.x + width / 2 + 1, spot.x + spot.width - width / 2 - 1);
    // A short line has no room beside its name.
    const y = bet.line && spot.width < 2.5 * width ? spot.y + spot.height - 10 : stack.y;
    roundBox(context, { x: x - width / 2, y: y - 9, width, height: 18 }, 6, DARK);
    drawText(context, text, x, y + 1, size, stage.font, '#fff', width - 4);
  }
}

export function paint(context: Context, stage: CrapsPictureStage, scene: Scene): void {
  const { state, page, tool } = scene;
  const { width } = stage.size;
  const { 'felt-ink': ink, 'felt-accent': gold } = stage.colors;
  const casino = isCasino(stage);
  const spots = spotsOf(stage, scene);
  const roll = state.history.at(-1);
  const tumble = scene.tumble();
  const whole = { x: 0, y: 0, ...stage.size };
  stage.stamp(`felt ${page}`, whole, (cloth) => paintFelt(cloth, stage, scene, spots));

  if (isWide(stage.size)) paintPlot(context, stage, scene);
  if (!casino) {
    if (roll && tumble === 1) {
      const verdict = `${stage.number(sum(roll.dice))} · ${verdictText(stage, roll)}`;
      drawText(
        context,
        verdict,
        width / 2,
        165,
        21,
        stage.font,
        roll.reason ? (passLineWon(roll) ? gold : stage.colors['felt-loss']) : ink,
        width - 90,
      );
    }
    // A faint stack shows the stake that the next roll will put down.
    context.globalAlpha = 0.55;
    if (!state.bets.pass && state.bankroll && scene.payout() === 1)
      paintChips(context, stage, stackOf(spots, 'pass'), Math.min(state.stake, state.bankroll));
    context.globalAlpha = 1;
  }
  paintButtons(context, stage, scene, spots);
  markDue(context, stage, scene, spots);
  markOdds(context, stage, scene, spots);
  paintHistory(context, stage, scene);
  paintPuck(context, stage, scene, spots, casino ? { x: isWide(stage.size) ? 104 : 26, y: 29 } : { x: 30, y: 160 });
  if (tool === 'explain') paintEdges(context, stage, spots);
  else paintBets(context, stage, scene, spots);

  const { x, y, half } = diceArea(stage);
  scene.dice.forEach((face, index) =>
    paintDie(
      context,
      stage,
      face,
      { x: x + (index * 2 - 1) * half * 1.45, y },
      half,
      tumble,
      scatter(scene.throws * 2 + index),
    ),
  );
}

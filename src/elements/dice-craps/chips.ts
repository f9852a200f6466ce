import { between, circle, clamp, drawText, easeInOut, scatter, type Point } from '../../kit/index.js';
import { BETS } from '../../logic/dice-craps/bets.js';
import { stackOf } from './layout.js';
import { isCasino, spotsOf, staysUp, type Scene } from './scene.js';
import type { CrapsPictureStage } from './settings.js';
import { sum } from './wording.js';

export const PAYOUT_MS = 800;

const CHIPS = [500, 100, 25, 10, 5, 1] as const;
const TALLEST_STACK = 4;
/** Chips are seen at a slant, so that a stack shows its edges. */
const SLANT = 0.8;
/** As a share of the radius. */
const THICKNESS = 0.25;

/** The name of an amount's colour. */
export const chipColor = (amount: number) => `chip-${CHIPS.find((least) => amount >= least) ?? 1}` as const;

export const chipText = (stage: CrapsPictureStage, amount: number): string =>
  stage.number(amount, amount < 1000 ? undefined : { notation: 'compact' });

/** The chips that make up an amount, from the bottom of the stack to the largest on top. */
function stackFor(amount: number): number[] {
  const stack: number[] = [];
  for (let left = amount; left > 0 && stack.length < TALLEST_STACK; left -= stack[0])
    stack.unshift(CHIPS.find((chip) => left >= chip) ?? 1);
  return stack;
}

/** Piles chips up from the origin. */
function paintStack(
  context: CanvasRenderingContext2D,
  { colors }: CrapsPictureStage,
  stack: number[],
  radius: number,
): void {
  const ink = colors['chip-ink'];
  const disc = (chip: number) => {
    circle(context, 0, 0, radius, colors[chipColor(chip)]);
    circle(context, 0, 0, radius * 0.89, ink, radius * 0.22);
  };
  context.setLineDash([radius * 0.3, radius * 0.63]);
  circle(context, 1, 1.5, radius + 1, '#0005');
  stack.forEach((chip, index) => {
    context.lineDashOffset = scatter(index) * radius * 3;
    // The same disc in shadow makes the chip's edge.
    circle(context, 0, 1, radius, '#0008');
    disc(chip);
    circle(context, 0, 0, radius, '#0003');
    context.translate(0, -radius * THICKNESS);
    disc(chip);
  });
  circle(context, 0, 0, radius * 0.7, ink);
}

/** A stack with its worth on top. */
export function paintChips(
  context: CanvasRenderingContext2D,
  stage: CrapsPictureStage,
  { x, y }: Point,
  amount: number,
  radius = isCasino(stage) ? 14.5 : 21,
): void {
  const stack = stackFor(amount);
  const rise = (stack.length * radius * THICKNESS * SLANT) / 2;
  const half = radius * 1.5;
  const label = (paper: CanvasRenderingContext2D, at: Point) => {
    const text = chipText(stage, amount);
    const size = radius * (text.length > 2 ? 0.8 : 0.94);
    drawText(paper, text, at.x, at.y - rise, size, stage.font, stage.colors[chipColor(amount)], radius * 1.3);
  };
  // Amounts are too many to keep a sprite of each, so only a stack that shows all its chips is kept with its worth.
  // On a faint stack the worth goes on afterwards too, where it reads better.
  const isLabelled = sum(stack) === amount && context.globalAlpha === 1;
  const box = { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
  stage.stamp(`chips ${stack.join()} ${isLabelled}`, box, (paper) => {
    paper.save();
    paper.transform(1, 0, 0, SLANT, half, half + rise - 1);
    paintStack(paper, stage, stack, radius);
    paper.restore();
    if (isLabelled) label(paper, { x: half, y: half });
  });
  if (!isLabelled) label(context, { x, y });
}

/** The dealer sweeps the losers and pays the winners, and what is the player's slides to the rack. */
export function moveChips(stage: CrapsPictureStage, scene: Scene): void {
  const { width, height } = stage.size;
  const spots = spotsOf(stage, scene);
  const dealer = { x: width / 2, y: -20 };
  const rack = { x: width / 3, y: height + 20 };
  const slide = (amount: number, ...path: Point[]) =>
    stage.effect(PAYOUT_MS, (context, progress) => {
      const leg = progress < 0.5 ? 0 : 1;
      paintChips(
        context,
        stage,
        between(path[leg], path[leg + 1], easeInOut(clamp((progress - leg * 0.6) / 0.4))),
        amount,
      );
    });

  for (const { bet, stake, result, net } of scene.state.settled) {
    const stack = stackOf(spots, bet);
    if (result === 'lose') slide(stake, stack, stack, dealer);
    if (result === 'push' || (result === 'win' && !staysUp(stage, BETS[bet]))) slide(stake, stack, stack, rack);
    if (net > 0) slide(net, dealer, { x: stack.x - 24, y: stack.y }, rack);
  }
}

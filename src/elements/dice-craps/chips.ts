import { between, circle, clamp, drawText, easeInOut, type Point } from '../../kit/index.js';
import { BETS } from '../../logic/dice-craps/bets.js';
import { stackOf } from './layout.js';
import { isCasino, spotsOf, staysUp, type Scene } from './scene.js';
import type { CrapsPictureStage } from './settings.js';

export const PAYOUT_MS = 800;

const CHIPS = [500, 100, 25, 10, 5] as const;

/** The name of an amount's colour. */
export const chipColor = (amount: number) => `chip-${CHIPS.find((least) => amount >= least) ?? 1}` as const;

export const chipText = (stage: CrapsPictureStage, amount: number): string =>
  stage.number(amount, amount < 1000 ? undefined : { notation: 'compact' });

/** A short stack with its worth on top. */
export function paintChips(
  context: CanvasRenderingContext2D,
  stage: CrapsPictureStage,
  { x, y }: Point,
  amount: number,
): void {
  const { [chipColor(amount)]: color, 'chip-ink': ink } = stage.colors;
  const radius = isCasino(stage) ? 11 : 18;
  circle(context, x, y + 2, radius, color);
  circle(context, x + 0.5, y + 2.5, radius + 1, '#0006');
  circle(context, x, y, radius, color);
  context.setLineDash([radius * 0.36, radius * 0.56]);
  circle(context, x, y, radius * 0.88, ink, radius * 0.24);
  context.setLineDash([]);
  drawText(context, chipText(stage, amount), x, y + 0.5, radius * 0.85, stage.font, ink, radius * 1.35);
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
    if (net > 0) slide(net, dealer, { x: stack.x - 18, y: stack.y }, rack);
  }
}

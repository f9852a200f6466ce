import { drawText, inset, middleOf, roundBox } from '../../kit/index.js';
import { BETS, oddsOn, rankOf } from '../../logic/dice-craps/bets.js';
import { closure } from '../../logic/dice-craps/limits.js';
import { smallPrint, spotOrTab, stackOf, textBoxOf, type Spot } from './layout.js';
import type { Scene } from './scene.js';
import type { CrapsPictureStage } from './settings.js';
import { paintVariant } from './variants.js';

type Context = CanvasRenderingContext2D;

/** No point, and then one of each rank. */
const PRICED = [undefined, 4, 5, 6];

/** A dashed outline, which lights up and names the price while there is a point to bet on. */
function drawLineOdds(context: Context, stage: CrapsPictureStage, spot: Spot, point?: number): void {
  const color = stage.colors[point ? 'felt-accent' : 'felt-ink'];
  const box = textBoxOf(spot);
  const { x, y } = middleOf(point ? box : spot);
  const label = point
    ? stage.text('odds-price', { odds: oddsOn(BETS[spot.name], point).join(':') })
    : stage.text('odds-spot');
  context.setLineDash([4, 3]);
  if (point) roundBox(context, inset(spot, 4), 15, '#00000018');
  roundBox(context, inset(spot, 4), 15, color, point ? 1.5 : 1);
  drawText(context, label.toUpperCase(), x + (point ? 4 : 0), y + 1, 13, stage.font, color, box.width - 16);
}

/** Odds behind a line have an outline. In a number's box they have a tag. */
export function markOdds(context: Context, stage: CrapsPictureStage, { state, tool }: Scene, spots: Spot[]): void {
  for (const spot of spots.filter(({ name }) => BETS[name]?.base)) {
    const bet = BETS[spot.name];
    if (bet.number === 'point') {
      const draw = (paper: Context, variant: number) => drawLineOdds(paper, stage, spot, PRICED[variant]);
      const variant = state.point && !closure(bet, state) ? 1 + rankOf(state.point) : 0;
      paintVariant(context, stage, { key: spot.name, box: spot, count: PRICED.length, draw }, variant);
    } else if (!state.bets[bet.name] && tool !== 'explain') {
      const { 'felt-accent': gold, felt } = stage.colors;
      const width = Math.min(39, spot.width / 2 + 5);
      const tag = { x: 0, y: 0, width, height: 20 };
      stage.stamp('odds', { ...tag, x: middleOf(spot).x - 1, y: stackOf(spots, bet.name).y - 10 }, (paper) => {
        roundBox(paper, tag, 5, gold);
        drawText(paper, stage.text('odds-spot'), width / 2, 11, smallPrint(stage.size), stage.font, felt, width - 3);
      });
    }
  }
}

/** Lights the spots that a lesson is waiting for, or the tab that leads to them. */
export function markDue(context: Context, stage: CrapsPictureStage, { state }: Scene, spots: Spot[]): void {
  for (const name of state.due ?? []) {
    const box = inset(spotOrTab(spots, name) ?? spots[0], 1);
    roundBox(context, box, 6, '#fff2');
    roundBox(context, box, 6, stage.colors['felt-accent'], 3);
  }
}

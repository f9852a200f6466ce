import { circle, drawText, inset, middleOf, roundBox } from '../../kit/index.js';
import { BETS } from '../../logic/dice-craps/bets.js';
import { closure } from '../../logic/dice-craps/limits.js';
import { stackOf, textBoxOf, type Spot } from './layout.js';
import type { Scene } from './scene.js';
import type { CrapsPictureStage } from './settings.js';
import { pricesOf } from './wording.js';

type Context = CanvasRenderingContext2D;

/** Odds have a dashed outline, which lights up and names their price while they can be bet. */
export function markOdds(context: Context, stage: CrapsPictureStage, { state }: Scene, spots: Spot[]): void {
  const word = stage.text('odds-spot').toUpperCase();
  context.save();
  context.setLineDash([4, 3]);
  for (const spot of spots.filter(({ name }) => BETS[name]?.base)) {
    const bet = BETS[spot.name];
    const isOpen = !closure(bet, state);
    const color = stage.colors[isOpen ? 'felt-accent' : 'felt-ink'];
    if (bet.number === 'point') {
      const box = textBoxOf(spot);
      const { x, y } = middleOf(isOpen ? box : spot);
      const [price] = Object.keys(pricesOf(bet, state.point));
      const label = isOpen ? stage.text('odds-price', { odds: price }).toUpperCase() : word;
      if (isOpen) roundBox(context, inset(spot, 4), 15, '#00000018');
      roundBox(context, inset(spot, 4), 15, color, isOpen ? 1.5 : 1);
      drawText(context, label, x + (isOpen ? 4 : 0), y + 1, 13, stage.font, color, box.width - 16);
    } else if (!state.bets[bet.name]) {
      const { x, y } = stackOf(spots, bet.name);
      circle(context, x, y, 12.5, stage.colors.felt);
      circle(context, x, y, 12.5, color, 1.2);
      drawText(context, word, x, y + 0.5, 8.5, stage.font, color, 21);
    }
  }
  context.restore();
}

/** Lights the spots that a lesson is waiting for, or the button that leads to them. */
export function markDue(context: Context, stage: CrapsPictureStage, { state }: Scene, spots: Spot[]): void {
  for (const name of state.due ?? []) {
    const box = inset(spots.find((spot) => spot.name === name) ?? spots[0], 1);
    roundBox(context, box, 6, '#fff2');
    roundBox(context, box, 6, stage.colors['felt-accent'], 3);
  }
}

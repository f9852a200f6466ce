import { drawText, inset, middleOf, roundBox } from '../../kit/index.js';
import { BETS } from '../../logic/dice-craps/bets.js';
import { closure } from '../../logic/dice-craps/limits.js';
import { smallPrint, spotOrTab, stackOf, textBoxOf, type Spot } from './layout.js';
import type { Scene } from './scene.js';
import type { CrapsPictureStage } from './settings.js';
import { pricesOf } from './wording.js';

type Context = CanvasRenderingContext2D;

/** Odds have a dashed outline, which lights up and names their price while they can be bet. In a number's box they have a tag. */
export function markOdds(context: Context, stage: CrapsPictureStage, { state, tool }: Scene, spots: Spot[]): void {
  const word = stage.text('odds-spot');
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
      const label = isOpen ? stage.text('odds-price', { odds: price }) : word;
      if (isOpen) roundBox(context, inset(spot, 4), 15, '#00000018');
      roundBox(context, inset(spot, 4), 15, color, isOpen ? 1.5 : 1);
      drawText(context, label.toUpperCase(), x + (isOpen ? 4 : 0), y + 1, 13, stage.font, color, box.width - 16);
    } else if (!state.bets[bet.name] && tool !== 'explain') {
      const { y } = stackOf(spots, bet.name);
      const tag = { x: middleOf(spot).x - 1, y: y - 10, width: Math.min(39, spot.width / 2 + 5), height: 20 };
      roundBox(context, tag, 5, color);
      drawText(
        context,
        word,
        middleOf(tag).x,
        y + 1,
        smallPrint(stage.size),
        stage.font,
        stage.colors.felt,
        tag.width - 3,
      );
    }
  }
  context.restore();
}

/** Lights the spots that a lesson is waiting for, or the tab that leads to them. */
export function markDue(context: Context, stage: CrapsPictureStage, { state }: Scene, spots: Spot[]): void {
  for (const name of state.due ?? []) {
    const box = inset(spotOrTab(spots, name) ?? spots[0], 1);
    roundBox(context, box, 6, '#fff2');
    roundBox(context, box, 6, stage.colors['felt-accent'], 3);
  }
}

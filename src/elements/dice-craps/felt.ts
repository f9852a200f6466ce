import { fade, label, linear, radial, roundBox, scatter, shade } from '../../kit/drawing.js';
import type { Box } from '../../kit/view.js';
import { BETS } from '../../logic/dice-craps/bets.js';
import { paintFace } from './dice.js';
import { RAIL, centreOf, type Spot } from './layout.js';
import type { Text } from './messages.js';
import type { CrapsStage } from './settings.js';
import { betName, diceOf, edgeText, pricesOf } from './wording.js';

const inset = ({ x, y, width, height }: Box, by: number): Box => ({ x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by });

export const pageText = (stage: CrapsStage, turned: boolean): string => stage.text(turned ? 'main-bets' : 'more-bets');

function paintSpot(context: CanvasRenderingContext2D, stage: CrapsStage, spot: Spot, turned: boolean): void {
  const { 'felt-ink': ink, 'felt-accent': gold, felt } = stage.colors;
  const { name, width, height } = spot;
  const { x, y } = centreOf(spot);
  const print = (text: string, down: number, size: number, color = ink) => label(context, text, x, y + down, size, stage.font, color, width - 9);
  const bet = BETS[name];
  const isNumber = Number(name) > 0;
  if (!bet && !isNumber && name !== 'page') return print(stage.text(name as Text).toUpperCase(), 0, 10, gold);

  if (bet?.against || name === 'page') roundBox(context, inset(spot, 1.5), 5, '#0003');
  roundBox(context, inset(spot, 1.5), 5, fade(name === 'pass' ? gold : ink, 0.65), 1);
  if (!bet) return isNumber ? print(name, 1, 22, gold) : print(`${pageText(stage, turned)} ›`, -8, 11);

  const kindName = stage.text(bet.kind as Text, { number: '' }).trim();
  const dice = diceOf(bet);
  if (dice) {
    const half = height / 6;
    dice.forEach((face, index) => {
      context.save();
      context.transform(half, 0, 0, half, x + (index * 2 - 1) * (half + 1), y - 6);
      paintFace(context, face, ink, shade(felt, -0.6));
      context.restore();
    });
  } else if (bet.kind === 'place') {
    print(String(bet.number), -5, 23, gold);
  } else if (name === 'field') {
    print(`${kindName.toUpperCase()}  ${Object.keys(bet.pays ?? {}).join('·')}`, -5, 12);
  } else if (bet.line) {
    print(kindName.toUpperCase(), -5, height * 0.4, bet.against ? ink : gold);
  } else {
    // The column already says which number it is.
    print(bet.base || bet.commission ? kindName : betName(stage, name), -5, 11);
  }
  const prices = Object.keys(pricesOf(bet, null)).join(' / ') || stage.text('true-odds');
  const smallPrint = `${bet.kind === 'place' ? `${kindName} ` : ''}${prices}${width > 60 ? ` · ${edgeText(stage, bet)}` : ''}`;
  print(smallPrint, height / 2 - 9.5, 8.5, fade(ink, 0.9));
}

/** All that never moves: the rail, the cloth, and what is printed on it. */
export function paintFelt(context: CanvasRenderingContext2D, stage: CrapsStage, spots: Spot[], turned: boolean): void {
  const { felt, rail } = stage.colors;
  const { width, height } = stage.size;
  const board = { x: 0, y: 0, width, height };
  const cloth = inset(board, RAIL);
  roundBox(context, board, 0, linear(context, 0, 0, width / 3, height, shade(rail, 0.18), rail, shade(rail, 0.1), shade(rail, -0.3)));
  roundBox(context, cloth, 7, radial(context, width / 2, height / 3, Math.max(width, height) * 0.8, shade(felt, 0.04), felt, shade(felt, -0.35)));
  context.fillStyle = '#00000014';
  for (let fibre = 0; fibre < 1200; fibre++) context.fillRect(scatter(fibre) * width, scatter(fibre + 0.5) * height, 1, 1);
  roundBox(context, cloth, 7, '#0007', 2);
  for (const spot of spots) paintSpot(context, stage, spot, turned);
}

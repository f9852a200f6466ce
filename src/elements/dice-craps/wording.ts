import { BETS, FACES, numberOf, oddsOn, type Bet } from '../../logic/dice-craps/bets.js';
import { closure } from '../../logic/dice-craps/limits.js';
import { decide, winnings } from '../../logic/dice-craps/settle.js';
import type { Dice, DiceCrapsState, PastRoll, Settlement } from '../../logic/dice-craps/types.js';
import type { Text } from './messages.js';
import { chipOf, staysUp, type Scene } from './scene.js';
import type { CrapsPictureStage } from './settings.js';

/** No payout or commission on this stake is rounded. */
const ROUND_STAKE = 600;

export const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);

export const passLineWon = ({ reason }: PastRoll): boolean => reason === 'natural' || reason === 'point-made';

export const signed = (stage: CrapsPictureStage, amount: number): string =>
  stage.number(amount, { signDisplay: 'exceptZero' });

/** What the house keeps of each chip, from the same code that settles the bets. */
function houseEdge(bet: Bet, point: number | null): number {
  const rolls = FACES.flatMap((first) => FACES.map((second): Dice => [first, second]));
  const losses = rolls.flatMap((dice) => {
    const decided = decide(bet, dice, point);
    if (decided) return -winnings(bet, ROUND_STAKE, decided) / ROUND_STAKE;
    return numberOf(bet, point) ? [] : houseEdge(BETS[bet.against ? 'dont-pass' : 'pass'], sum(dice));
  });
  return sum(losses) / losses.length;
}

const edges: Record<string, number> = {};

/** Odds are fair by definition, and have no number to race until their base bet has. */
export const edgeText = (stage: CrapsPictureStage, bet: Bet): string =>
  stage.text('percent', {
    number: Math.round(10_000 * (edges[bet.name] ??= bet.base ? 0 : houseEdge(bet, null))) / 100,
  });

/** Each price that a bet pays, such as `7:6`, with the totals that pay it where it is a matter of one roll. */
export function pricesOf(bet: Bet, point: number | null): Record<string, string[]> {
  const number = numberOf(bet, point);
  if (number) return { [oddsOn(bet, number).join(':')]: [] };
  const prices: Record<string, string[]> = {};
  for (const [total, ratio] of Object.entries(bet.pays ?? {}))
    if (ratio && ratio[0] > 0) (prices[ratio.join(':')] ??= []).push(total);
  return prices;
}

/** The pair of dice that a hardway or a hop names. */
export const diceOf = ({ face, number, pays = {} }: Bet): Dice | undefined =>
  face ? [face, Number(number ?? Object.keys(pays)[0]) - face] : undefined;

export function betName(stage: CrapsPictureStage, name: string): string {
  const { kind, base } = BETS[name];
  if (base) return stage.text('odds', { bet: betName(stage, base) });
  return stage.text(kind as Text, { number: name.slice(kind.length + 1) }).trim();
}

function paysText(stage: CrapsPictureStage, bet: Bet, point: number | null): string {
  const number = numberOf(bet, point);
  if (bet.line && !number) return stage.text(bet.against ? 'pays-dont' : 'pays-line');
  const pair = diceOf(bet)?.join('-');
  const prices = Object.entries(pricesOf(bet, point)).map(([price, totals]) => {
    const odds = bet.commission ? stage.text('commission', { odds: price }) : price;
    if (!number) return stage.text('pays-on', { odds, totals: pair ?? totals.join(', ') });
    const [first, second] = pair ? [pair, stage.text('easy', { number })] : bet.against ? [7, number] : [number, 7];
    return stage.text('pays-before', { odds, first, second });
  });
  return prices.join('; ') || stage.text('true-odds');
}

/** What a stake really wins where the house takes a commission, or a warning if a win would lose a fraction of a chip. */
export function paidText(stage: CrapsPictureStage, { bets, point }: DiceCrapsState, name: string, chip = 0): string {
  const bet = BETS[name];
  const stake = bets[name] ?? chip;
  if (bet.commission && stake) {
    const ratio = oddsOn(bet, bet.number as number);
    const amount = winnings(bet, stake, ratio);
    const count = winnings({ ...bet, commission: undefined }, stake, ratio) - amount;
    return stage.text(count ? 'really-pays' : 'really-pays-whole', { stake, amount, count });
  }
  const ratios = Object.keys(pricesOf(bet, point)).map((price) => price.split(':').map(Number));
  const uneven = ratios.find(([win, per]) => (bets[name] * win) % per);
  return uneven ? stage.text('fraction', { per: uneven[1] }) : '';
}

export const stakeText = (stage: CrapsPictureStage, { bets }: DiceCrapsState, name: string): string =>
  stage.text('staked', { amount: bets[name] ?? 0, bet: betName(stage, name) });

export function closedText(stage: CrapsPictureStage, state: DiceCrapsState, name: string): string {
  const closed = closure(BETS[name], state);
  return closed ? stage.text(`refused-${closed}`) : '';
}

/** What a spot teaches: what it pays, what it costs, and why it is closed or what to watch for. */
export function spotText(stage: CrapsPictureStage, scene: Scene, name: string): string {
  const bet = BETS[name];
  const { state } = scene;
  const note =
    closedText(stage, state, name) ||
    paidText(stage, state, name, chipOf(stage, scene)) ||
    (bet.rests ? stage.text('rests') : '');
  return `${stage.text('terms', { bet: betName(stage, name), pays: paysText(stage, bet, state.point), edge: edgeText(stage, bet) })} ${note}`.trim();
}

/** What the last roll means for the pass line, in a word or two. */
export const verdictText = (stage: CrapsPictureStage, roll: PastRoll): string =>
  stage.text(roll.reason ? (passLineWon(roll) ? 'round-won' : 'round-lost') : 'again');

/** What a roll did to one bet. */
export function resultText(stage: CrapsPictureStage, { bet, result, net, rounded }: Settlement, total: number): string {
  const terms = BETS[bet];
  const values = { bet: betName(stage, bet), amount: Math.abs(net), total };
  // That a one-roll bet or a line bet is over goes without saying.
  const isLasting = typeof terms.number === 'number' && !terms.line && !terms.base;
  const isSilent = result !== 'win' || terms.staysUp || !(isLasting || staysUp(stage, terms));
  const fate = isSilent ? '' : stage.text(staysUp(stage, terms) ? 'stays-up' : 'comes-down');
  return `${stage.text(`bet-${rounded ? 'rounded' : result}`, values)} ${fate}`.trim();
}

export const netOf = ({ settled }: DiceCrapsState): number => sum(settled.map(({ net }) => net));

/** What the last roll did to the bets, in one sentence however many there were. */
function netText(stage: CrapsPictureStage, state: DiceCrapsState, total: number): string {
  const { settled } = state;
  const net = netOf(state);
  if (settled.length < 2) return settled.map((settlement) => resultText(stage, settlement, total)).join();
  return stage.text(net > 0 ? 'net-win' : net < 0 ? 'net-lose' : 'net-even', { amount: Math.abs(net) });
}

export const dueText = (stage: CrapsPictureStage, name: string): string =>
  stage.text('end-bet-missed', { bet: betName(stage, name) });

/** The last roll, its net result, and what it means for the round. A lesson's next bet replaces any advice on rolling. */
export function rollText(stage: CrapsPictureStage, state: DiceCrapsState, { dice, reason }: PastRoll): string {
  const total = sum(dice);
  const wasPointOn = state.history.at(-2)?.reason === null;
  const due = state.due?.[0];
  const round = reason ?? (wasPointOn ? !due && 'point-stands' : due ? 'point-set' : 'point-is');
  return [
    stage.text('rolled', { first: dice[0], second: dice[1], total }),
    netText(stage, state, total),
    round && stage.text(round, { point: state.point ?? 0 }),
    due && dueText(stage, due),
  ]
    .filter(Boolean)
    .join(' ');
}

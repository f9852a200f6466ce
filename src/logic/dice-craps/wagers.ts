import { ActionError, quote } from '../core/errors.js';
import { readInteger } from '../core/option-types.js';
import { BETS, type Bet } from './bets.js';
import { closure, isContract, limitOf, type Closure } from './limits.js';
import type { DiceCrapsWorld } from './types.js';

const CLOSED: Record<Closure, string> = {
  'point-on': 'only while the point is off',
  'point-off': 'only while a point is on',
  'no-base': 'only behind its base bet',
  travels: 'only by a come or dont-come bet that travels there',
};

export function readBet({ rules }: DiceCrapsWorld, text: string): Bet {
  const bet = BETS[text.replace(/['’]/, '')] as Bet | undefined;
  if (bet && (rules === 'casino' || bet.name === 'pass')) return bet;
  const names = new Set(Object.keys(BETS).map((name) => name.replace(/\d-\d/, 'A-B (A ≤ B)').replace(/\d+/, 'N')));
  throw new ActionError(
    `A bet must be ${rules === 'casino' ? `one of ${[...names].join(', ')}` : 'pass'}, not ${quote(text)}`,
    'unknown-bet',
    { bet: text },
  );
}

export function readAmount(text: string): number {
  const amount = readInteger(text);
  if (Number.isSafeInteger(amount) && amount > 0) return amount;
  throw new ActionError(`A stake must be a whole number of chips from 1, not ${quote(text)}`, 'bad-amount', {
    amount: text,
  });
}

export function place(world: DiceCrapsWorld, bet: Bet, amount: number): void {
  const { name } = bet;
  const { bankroll } = world;
  const closed = closure(bet, world);
  if (closed) throw new ActionError(`${name} can be bet ${CLOSED[closed]}`, closed, { bet: name });
  const limit = limitOf(bet, world);
  const stake = (world.bets[name] ?? 0) + amount;
  if (stake > limit)
    throw new ActionError(`${name} may hold at most ${limit}, not ${stake}`, 'over-limit', { bet: name, limit });
  if (amount > bankroll)
    throw new ActionError(`A stake must be within the bankroll of ${bankroll}, not ${amount}`, 'over-bankroll', {
      bankroll,
    });
  world.bets[name] = stake;
  world.bankroll -= amount;
}

/** Moves a stake, if there is one, from the table to the bankroll. */
export function pickUp(world: DiceCrapsWorld, name: string): void {
  world.bankroll += world.bets[name] ?? 0;
  Reflect.deleteProperty(world.bets, name);
}

/** Takes down all the named bets, with their odds, or none of them. */
export function takeDown(world: DiceCrapsWorld, names: string[]): void {
  for (const name of names) {
    if (!world.bets[name]) throw new ActionError(`There is no bet on ${name} to take down`, 'no-bet', { bet: name });
    if (isContract(BETS[name], world))
      throw new ActionError(`${name} has a number, and must stay until it is decided`, 'contract', { bet: name });
  }
  for (const name of names) {
    pickUp(world, name);
    pickUp(world, name.replace(/(-\d+)?$/, '-odds$1'));
  }
}

import { numberOf, rankOf, type Bet } from './bets.js';
import type { Table } from './types.js';

export type Closure = 'point-on' | 'point-off' | 'no-base' | 'travels';

/** Why no chip may go on a bet now, or undefined while it is open. */
export function closure(bet: Bet, { point, bets }: Table): Closure | undefined {
  if (bet.line && bet.number === 'point') return point ? 'point-on' : undefined;
  if (bet.line && bet.number) return 'travels';
  if (!point && (bet.line || bet.number === 'point')) return 'point-off';
  return bet.base && !bets[bet.base] ? 'no-base' : undefined;
}

/** The most that an open bet may hold. Odds are 3, 4 or 5 times the base bet, or 6 times to lay. */
export function limitOf(bet: Bet, { point, bets, maxBet }: Table): number {
  const number = numberOf(bet, point);
  return bet.base && number ? bets[bet.base] * (bet.against ? 6 : 3 + rankOf(number)) : maxBet;
}

/** The most that the player can add to a bet now. */
export function roomOn(bet: Bet, table: Table): number {
  return closure(bet, table) ? 0 : Math.min(table.bankroll, limitOf(bet, table) - (table.bets[bet.name] ?? 0));
}

/** Pass and come bets can't come down once they have a number. */
export const isContract = (bet: Bet, { point }: Table): boolean =>
  Boolean(bet.line && !bet.against && numberOf(bet, point));

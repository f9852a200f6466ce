import { BETS, POINTS } from './bets.js';
import { isContract, roomOn } from './limits.js';
import type { DiceCrapsState } from './types.js';

const ROUNDS_A_SITTING = 20;
const MOST_COME_BETS = 2;

/**
 * The bot's next action. At the casino table it keeps to the cheapest bets: the pass line and two come bets, each with double odds.
 * After twenty rounds it lets its bets play out, and cashes out. In a lesson it makes the lesson's bets.
 */
export function chooseAction(state: DiceCrapsState): string {
  const { bets, stake, due } = state;
  if (due) {
    const amount = due.length && Math.min(stake, roomOn(BETS[due[0]], state));
    return amount ? `bet ${due[0]} ${amount}` : 'roll';
  }
  const leaving = state.rounds >= ROUNDS_A_SITTING;
  if (leaving) return Object.keys(bets).some((name) => isContract(BETS[name], state)) ? 'roll' : 'cash-out';
  if (state.rules === 'classic') return 'roll';

  const wanted = ['pass', 'pass-odds', ...POINTS.map((number) => `come-odds-${number}`)];
  if (POINTS.filter((number) => bets[`come-${number}`]).length < MOST_COME_BETS) wanted.push('come');
  for (const name of wanted) {
    const amount = Math.min(BETS[name].base ? 2 * stake : stake, roomOn(BETS[name], state));
    if (amount && !bets[name]) return `bet ${name} ${amount}`;
  }
  return 'roll';
}

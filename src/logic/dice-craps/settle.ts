import { BETS, LOSE, PUSH, numberOf, oddsOn, type Bet, type Ratio } from './bets.js';
import type { Dice, DiceCrapsWorld, Settlement } from './types.js';
import { pickUp } from './wagers.js';

/** What a roll pays a working bet, or undefined where it leaves the bet undecided. */
export function decide(bet: Bet, dice: Dice, point: number | null): Ratio | undefined {
  const total = dice[0] + dice[1];
  const number = numberOf(bet, point);
  if (number && total !== number && total !== 7) return undefined;
  if (bet.face && !dice.includes(bet.face)) return LOSE;
  if (number) return total === (bet.against ? 7 : number) ? oddsOn(bet, number) : LOSE;
  return bet.pays?.[total] ?? (bet.line ? undefined : LOSE);
}

/** Exact for whole numbers of any safe size, where a quotient could round up. */
const divideDown = (chips: number, by: number) => (chips - (chips % by)) / by;

/** The payout is rounded down, and the commission to the nearest chip, a half going to the house. */
export function winnings(bet: Bet, stake: number, [win, per]: Ratio): number {
  const payout = divideDown(stake * win, per);
  return bet.commission && win > 0 ? payout - divideDown((bet.commission === 'win' ? payout : stake) + 10, 20) : payout;
}

function settleBet(bet: Bet, stake: number, dice: Dice, point: number | null): Settlement | undefined {
  const decided = decide(bet, dice, point);
  const untouched = (result: Settlement['result']) => ({ bet: bet.name, stake, result, net: 0, rounded: false });
  if (!decided) return bet.number ? undefined : untouched('move');
  // Resting odds can't outlive their base bet, so they go back to the player.
  if (bet.rests && !point) return untouched(bet.base ? 'push' : 'off');
  if (decided === PUSH) return untouched('push');
  const [win, per] = decided;
  return {
    bet: bet.name,
    stake,
    result: win > 0 ? 'win' : 'lose',
    net: winnings(bet, stake, decided),
    rounded: (stake * win) % per > 0,
  };
}

/** Pays, sweeps and moves every bet on the table, under the point as it was before the roll. */
export function settle(world: DiceCrapsWorld, dice: Dice): void {
  const { bets, point } = world;
  world.settled = [];
  for (const name in bets) {
    const settlement = settleBet(BETS[name], bets[name], dice, point);
    if (!settlement) continue;
    const { result, net } = settlement;
    if (result !== 'off' && !(result === 'win' && BETS[name].staysUp)) pickUp(world, name);
    world.bankroll += net;
    world.score += net;
    world.settled.push(settlement);
  }
  // Come bets travel last, since the bet that stood on their number has only now been cleared.
  for (const { bet, stake, result } of world.settled) {
    if (result !== 'move') continue;
    bets[`${bet}-${dice[0] + dice[1]}`] = stake;
    world.bankroll -= stake;
  }
}

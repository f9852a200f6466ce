import { listItems } from '../core/option-types.js';
import { BETS } from './bets.js';
import { closure } from './limits.js';
import type { DiceCrapsWorld } from './types.js';

/** The bets to make before each roll. Those after the last `roll` get a roll of their own. */
export const betsByRoll = (lesson: string): string[][] => lesson.replace(/roll$/, '').split('roll').map(listItems);

/** The bets that the lesson needs for the next roll and that are not on the table. */
export const missingBets = ({ lessonBets, bets }: DiceCrapsWorld): string[] => lessonBets.filter((name) => !bets[name]);

/** Ends the game if the player rolls without one of the lesson's bets, or has taken down one that cannot go back up. */
export function checkForMiss(world: DiceCrapsWorld, isRolling: boolean): void {
  const [name] = missingBets(world);
  if (!name) return;
  const wasMade = !betsByRoll(world.options.lesson)[world.rolls]?.includes(name);
  if (isRolling || (wasMade && closure(BETS[name], world)))
    world.ending = { outcome: 'lose', reason: wasMade ? 'bet-taken' : 'bet-missed' };
}

/** After a roll, follows the bets that are still undecided and adds the next ones. Returns whether the lesson is done. */
export function advanceLesson(world: DiceCrapsWorld, total: number): boolean {
  const { lessonBets, settled, bets, options, rolls } = world;
  const next = betsByRoll(options.lesson).at(rolls);
  const undecided = lessonBets
    .map((name) => (settled.some(({ bet, result }) => bet === name && result === 'move') ? `${name}-${total}` : name))
    .filter((name) => bets[name]);
  world.lessonBets = [...new Set([...undecided, ...(next ?? [])])];
  return !next && !undecided.length;
}

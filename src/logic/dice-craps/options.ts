import { choice, integer, listItems, notation } from '../core/option-types.js';
import { sparse } from '../core/options.js';
import { BETS } from './bets.js';

const MOST_CHIPS = 1_000_000_000;

function readRolls(text: string): string | undefined {
  const rolls = listItems(text.replace(/ ?- ?/g, '-'));
  return rolls.every((roll) => /^[1-6]-[1-6]$/.test(roll)) ? rolls.join(' ') : undefined;
}

function readLesson(text: string): string | undefined {
  const steps = listItems(text.replace(/['’]/g, ''));
  return steps.every((step) => step === 'roll' || step in BETS) ? steps.join(' ') : undefined;
}

export const schema = {
  /** `classic` has the pass line alone, and `casino` the full table. */
  rules: choice(['classic', 'casino']),
  /** The chips that the player sits down with: 100, or 1,000 under casino rules. */
  bankroll: integer(1, MOST_CHIPS, ({ rules }) => (rules === 'casino' ? 1000 : 100)),
  /** The opening stake, or under casino rules the opening chip: 10, or `max-bet` where that is less. */
  stake: integer(1, MOST_CHIPS, (_, { maxBet }) => Math.min(10, Number(maxBet ?? 10))),
  /** The most that one bet may hold, odds aside. */
  maxBet: integer(1, MOST_CHIPS, 1000),
  /** The pass-line decisions after which the sitting ends, or 0 for no limit: 10, or 0 under casino rules. */
  rounds: integer(0, 1_000_000, ({ rules }) => (rules === 'casino' ? 0 : 10)),
  /** The bankroll, stakes on the table included, that wins the game, or 0 for none. */
  target: integer(0, 1000 * MOST_CHIPS, 0),
  /** Scripted dice for lessons, such as `3-4 6-6`; the seed takes over when they run out. */
  rolls: notation<string>('pairs of dice from 1 to 6, such as "3-4 6-6"', '', readRolls),
  /** Casino: the bets and rolls that win the game, in order. See [Lessons](#lessons). */
  lesson: sparse(notation<string>('names of bets and the word roll, such as "pass roll pass-odds"', '', readLesson)),
};

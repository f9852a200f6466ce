// Games with sides: who has which seat, and whom an ending favours.
import { ActionError, quote } from './errors.js';
import type { Ending, Outcome, Rules } from './rules.js';

export const SEATS = ['human', 'computer', 'remote'] as const;

/** Who plays a side: a person at this screen, the computer, or somebody elsewhere whose moves the page brings. */
export type Seat = (typeof SEATS)[number];

/** Rules, and the options of one game under them. */
export interface Table {
  readonly rules: Pick<Rules, 'sides' | 'homeSide'>;
  readonly options: Readonly<Record<string, unknown>>;
}

export const sidesWith = ({ rules, options }: Table, seat: Seat): string[] =>
  rules.sides?.filter((side) => options[side] === seat) ?? [];

/** Whether somebody elsewhere plays: a side, or the rival in a game that has none. */
export const hasRemote = (options: Table['options']): boolean => Object.values(options).includes('remote');

/** The side that gives up by this action, if any does. */
export const resignerIn = ({ rules }: Table, action: string): string | undefined =>
  rules.sides?.find((side) => action === `resign ${side}`);

/** The winner and the reason in `ruling white timeout`, by which a room's server ends a game against a remote player. */
export function rulingIn({ rules: { sides = ['win', 'lose'] }, options }: Table, action: string): string[] | undefined {
  const [, winner, reason] = action.match(/^ruling (\S+) (\S+)$/) ?? [];
  const isRuling = winner && [...sides, 'draw'].includes(winner) && hasRemote(options);
  return isRuling ? [winner, reason] : undefined;
}

export const seatError = (action: string, problem: string, code: string): ActionError =>
  new ActionError(`${quote(action)} is refused: ${problem}`, code);

/** `winner` is a side, or else the outcome itself. */
export function endingOf(table: Table, winner: string, reason?: string): Ending {
  const { sides, homeSide } = table.rules;
  if (!sides?.includes(winner)) return { outcome: winner as Outcome, reason: reason ?? winner };
  const humans = sidesWith(table, 'human');
  const home = homeSide ? [homeSide(table.options)] : humans.length ? humans : [sides[0]];
  return { outcome: home.includes(winner) ? 'win' : 'lose', reason: reason ?? 'win', winner };
}

import type { Board } from './boards.js';
import { Refusal } from './errors.js';
import { MAX_SECONDS, TICKS_PER_SECOND } from './logic.js';

/** The clocks of a browser and of several servers do not quite agree. */
const SLACK_SECONDS = 2;

/** The seconds after which no game can be on time. */
export const ticketLife = ({ allowance }: Board): number => MAX_SECONDS + allowance;

/** Compares a game's length with the `age` of its ticket, in seconds. */
export function checkTiming({ allowance }: Board, ticks: number, age: number): void {
  const length = ticks / TICKS_PER_SECOND;
  const figures = `The game lasts ${Math.round(length)} s and its ticket is ${Math.round(age)} s old`;
  if (length > age + SLACK_SECONDS) throw new Refusal('too-early', `${figures}, so it was not played in real time`);
  if (age > length + allowance + SLACK_SECONDS)
    throw new Refusal('too-late', `${figures}, but only ${allowance} s are allowed for pauses`);
}

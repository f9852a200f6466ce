import type { Board } from './boards.js';
import { Refusal } from './errors.js';
import { timeOf } from './ids.js';
import { MAX_SECONDS, TICKS_PER_SECOND } from './logic.js';
import type { Uptime } from './store/uptime.js';

/** The clocks of a browser and of several servers do not quite agree. */
const SLACK_SECONDS = 2;
/** Downtime lengthens a ticket's life by no more than this. */
const MOST_DOWNTIME_MS = 30 * 24 * 60 * 60 * 1000;

/** In seconds. */
export interface Age {
  readonly total: number;
  readonly lessDowntime: number;
}

/** A process whose clock is ahead may have noted an outage that ends after `now`. */
const pastOutages = ({ now, outages }: Uptime) => outages.map((times) => times.map((time) => Math.min(time, now)));

export function ticketAge(id: string, uptime: Uptime): Age {
  const [dealt, { now }] = [timeOf(id), uptime];
  const down = pastOutages(uptime).reduce(
    (sum, [began, ended]) => sum + Math.max(0, ended - Math.max(began, dealt)),
    0,
  );
  return { total: (now - dealt) / 1000, lessDowntime: (now - dealt - down) / 1000 };
}

/** Tickets dealt before this time have expired: no game on them can be on time. */
export function liveSince({ allowance }: Pick<Board, 'allowance'>, uptime: Uptime): number {
  const withoutDowntime = uptime.now - Math.ceil(1000 * (MAX_SECONDS + allowance));
  const time = pastOutages(uptime).reduceRight(
    (since, [began, ended]) => (ended > since ? since - (ended - began) : since),
    withoutDowntime,
  );
  return Math.max(time, withoutDowntime - MOST_DOWNTIME_MS);
}

/** Compares a game's length with the age of its ticket. One can play during an outage, but not post. */
export function checkTiming({ allowance }: Board, ticks: number, { total, lessDowntime }: Age): void {
  const length = ticks / TICKS_PER_SECOND;
  const figures = (age: number) => `The game lasts ${Math.round(length)} s and its ticket is ${Math.round(age)} s old`;
  if (length > total + SLACK_SECONDS)
    throw new Refusal('too-early', `${figures(total)}, so it was not played in real time`);
  if (lessDowntime > length + allowance + SLACK_SECONDS)
    throw new Refusal('too-late', `${figures(lessDowntime)}, but only ${allowance} s are allowed for pauses`);
}

import type { Board } from '../boards.js';
import { endOfDay } from '../days.js';

export const DAY_MS = 24 * 60 * 60 * 1000;

export const asTime = (time: number | null): string | null => (time === null ? null : new Date(time).toISOString());

export function stateOf({ opens, closes, rehearses }: Board, now: number): 'upcoming' | 'open' | 'closed' {
  if (rehearses) return 'open';
  return now < (opens ?? 0) ? 'upcoming' : now < (closes ?? Infinity) ? 'open' : 'closed';
}

/** Whether addresses are no longer kept, and so no longer taken. */
export const isPastKeeping = ({ closes, keep, rehearses }: Board, now: number): boolean =>
  !rehearses && closes !== null && now >= closes + keep * DAY_MS;

/** When a status next changes by the clock alone. */
export function nextChange({ opens, closes, zone, prizes }: Board, now: number): number {
  const times = [opens, closes, ...prizes.map(({ expires }) => expires)].map((time) => time ?? 0);
  return Math.min(endOfDay(zone, now), ...times.filter((time) => time > now));
}

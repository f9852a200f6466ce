import { DateTime } from 'luxon';

const calendars = new Map<string, Intl.DateTimeFormat>();

/** Throws `RangeError` for an unknown zone. */
function calendarOf(timeZone: string): Intl.DateTimeFormat {
  const calendar =
    calendars.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  calendars.set(timeZone, calendar);
  return calendar;
}

/** The date as `YYYY-MM-DD`. Throws `RangeError` for an unknown zone. */
export function dayIn(timeZone: string, time: number): string {
  const parts = calendarOf(timeZone).formatToParts(time);
  const { year, month, day } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}

/** The day by which a board counts tries and prizes. */
export const dayOf = ({ zone }: { zone: string }, time: number): string => dayIn(zone, time);

/** When the next day begins. A change of the clocks can lengthen a day or skip its midnight. */
export const endOfDay = (zone: string, time: number): number =>
  DateTime.fromMillis(time, { zone }).plus({ days: 1 }).startOf('day').toMillis();

/** One name for all the spellings of a zone. */
export const canonicalZone = (timeZone: string): string => calendarOf(timeZone).resolvedOptions().timeZone;

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

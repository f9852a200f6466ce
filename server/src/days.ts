const calendars = new Map<string, Intl.DateTimeFormat>();

/** No day lasts this long, even where a zone moved across the date line. */
const LONGER_THAN_A_DAY_MS = 50 * 60 * 60 * 1000;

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
export const dayOf = ({ daily }: { daily: string | null }, time: number): string => dayIn(daily ?? 'UTC', time);

/** When the next day begins. It is searched for, since a change of the clocks can lengthen a day or skip its midnight. */
export function endOfDay(timeZone: string, time: number): number {
  const day = dayIn(timeZone, time);
  let [within, after] = [time, time + LONGER_THAN_A_DAY_MS];
  while (after - within > 1) {
    const middle = Math.floor((within + after) / 2);
    if (dayIn(timeZone, middle) > day) after = middle;
    else within = middle;
  }
  return after;
}

/** One name for all the spellings of a zone. */
export const canonicalZone = (timeZone: string): string => calendarOf(timeZone).resolvedOptions().timeZone;

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** The date as `YYYY-MM-DD`, in a time zone or else in the device's. Throws `RangeError` for an unknown zone. */
export const dayAt = (time: number, timeZone?: string): string =>
  // Swedish writes dates as ISO 8601 does.
  new Date(time).toLocaleDateString('sv', { timeZone });

/** The time zone that the `daily` option names, if it names one. */
export const zoneOf = (daily: boolean | string): string | undefined => (typeof daily === 'string' ? daily : undefined);

export const dayBefore = (day: string): string => dayAt(Date.parse(day) - DAY, 'UTC');

/** The minutes until the date changes, rounded up. It searches, since summer time makes days of unlike lengths. */
export function minutesLeftOfDay(time: number, timeZone?: string): number {
  const today = dayAt(time, timeZone);
  let minutes = 0;
  for (let step = 1024; step >= 1; step /= 2)
    if (dayAt(time + (minutes + step) * MINUTE, timeZone) === today) minutes += step;
  return minutes + 1;
}

/** The date, after as much of the host's own seed as a seed has room for. */
export const dailySeed = (seed: string | null, day: string): string =>
  seed ? `${[...seed].slice(0, 189).join('')} ${day}` : day;

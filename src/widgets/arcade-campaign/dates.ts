import type { Locale } from '../../kit/widget/index.js';
import type { Status } from './status.js';

const DAY = { day: 'numeric', month: 'long', year: 'numeric' } as const;
const MOMENT = { ...DAY, month: 'short', hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;

const isMidnight = (time: string, timeZone: string) =>
  new Date(time).toLocaleTimeString('en-GB', { timeZone }) === '00:00:00';

/** Writes times as the campaign's own calendar has them. Whole days need no time of day, and an end is then its last day. */
function formatFor({ language }: Locale, timeZone: string, times: string[]) {
  const areDays = times.every((time) => isMidnight(time, timeZone));
  const format = new Intl.DateTimeFormat(language, { ...(areDays ? DAY : MOMENT), timeZone });
  const lastOf = (end: string) => Date.parse(end) - Number(isMidnight(end, timeZone));
  return { format, lastOf };
}

export const startText = (locale: Locale, { zone }: Status, start: string): string =>
  formatFor(locale, zone, [start]).format.format(Date.parse(start));

export function endText(locale: Locale, { zone }: Status, end: string): string {
  const { format, lastOf } = formatFor(locale, zone, [end]);
  return format.format(lastOf(end));
}

/** Empty for a campaign with no dates. */
export function datesText(locale: Locale, status: Status): string {
  const { opens, closes, zone } = status;
  if (opens && closes) {
    const { format, lastOf } = formatFor(locale, zone, [opens, closes]);
    return format.formatRange(Date.parse(opens), lastOf(closes));
  }
  if (opens) return locale.text('from', { date: startText(locale, status, opens) });
  return closes ? locale.text('until', { date: endText(locale, status, closes) }) : '';
}

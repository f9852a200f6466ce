import { DateTime } from 'luxon';
import { quote, tidy } from '../logic.js';
import { refuse } from './fields.js';

/** Each is tried on the date as `plain` leaves it. */
const DATES = [
  'yyyy-M-d',
  'd MMMM yyyy',
  'd MMM yyyy',
  'MMMM d yyyy',
  'MMM d yyyy',
  'd.M.yyyy',
  'd-M-yyyy',
  'M-d-yyyy',
];
const TIMES = ['H:mm', 'H:mm:ss', 'H:mm:ss.u', 'h:mm a', 'h:mm:ss a', 'h a'];
const FORMATS = [...DATES, ...DATES.flatMap((date) => TIMES.map((time) => `${date} ${time}`))];

/** Takes out what people add or vary and that means nothing, such as a weekday or the "st" of "1st". */
const plain = (text: string) =>
  text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* /, '')
    .replace(/^(\d{4}) ?[./年] ?(\d+) ?[./月] ?(\d+)日?/, '$1-$2-$3 ')
    .replace(/(?<=\d)(st|nd|rd|th)\b( of\b)?|\bat\b|,|(?<=\d)t(?=\d)|(?<=[a-z]{3})\./g, ' ')
    .replace(/(?<=[a-z])-|-(?=[a-z])/g, ' ')
    .replace(/\bsept\b/, 'sep')
    .replace(/([ap])\.?m\.?$/, ' $1m')
    .replaceAll('/', '-')
    .replace(/ +/g, ' ')
    .trim();

/**
 * The time that a date stands for. With no time of day it is that day's `edge`, so that a last day is included.
 * A date that could be read in two ways is refused.
 */
export function readDate(place: string, input: unknown, zone: string, edge: 'start' | 'end'): number | null {
  if (input === null || input === '') return null;
  const text = typeof input === 'string' && input.length < 100 ? tidy(input) : '';
  const [, local = text, offset] =
    text.match(/^(.*:\d\d(?:\.\d+)?) ?(?:(?:utc|gmt)?([+-]\d\d?(?::?\d\d)?)|z|utc|gmt)$/) ?? [];
  const inZone = local === text ? zone : `UTC${offset?.replace(/(\d\d):?(\d\d)/, '$1:$2') ?? ''}`;
  const readings = FORMATS.flatMap((format) => {
    const time = DateTime.fromFormat(plain(local), format, { zone: inZone, locale: 'en' });
    if (!time.isValid) return [];
    return edge === 'end' && DATES.includes(format) ? time.plus({ days: 1 }).startOf('day') : time;
  });
  const times = new Set(readings.map((time) => time.toMillis()));
  if (times.size === 1) return [...times][0];
  const form = 'year, month and day, such as "2027-03-01" or "2027-03-01 18:00"';
  if (times.size) refuse(place, `${quote(input)} may have its day or its month first. Write it as ${form}`);
  refuse(place, `must be a real date, as ${form}, not ${quote(input)}`);
}

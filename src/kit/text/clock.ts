import type { Measure } from '../../logic/core/rules.js';
import type { KitText, TextValues } from './messages.js';

/** Seconds as `m:ss`, rounded down, or with 2 `decimals` as `m:ss.hh`. A countdown rounds up before it calls this. */
export const clockText = (seconds: number, decimals = 0): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}${(seconds % 1).toFixed(decimals).slice(1)}`;

/** The figure that ranks a game, in the language's digits. */
export const measureText = (
  { name, value }: Pick<Measure, 'name' | 'value'>,
  locale: { number(value: number): string; digits(text: string): string },
): string => (name === 'seconds' ? locale.digits(clockText(value, 2)) : locale.number(value));

/** A time limit as a sentence, such as "You have 2 minutes."; empty where there is none. */
export function timeAllowed(text: (key: KitText, values: TextValues) => string, seconds: number): string {
  const time = seconds % 60 ? text('seconds', { count: seconds }) : text('minutes', { count: seconds / 60 });
  return seconds ? text('time-allowed', { time }) : '';
}

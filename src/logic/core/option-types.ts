import type { Default, Option } from './options.js';

/** Longer than any board or script, and short enough to refuse at once. */
const MAX_TEXT = 100_000;

/** Text as people type it, made plain: lower case, single spaces, and ASCII for full-width forms and dashes. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\s\u200b]+/g, ' ')
    .trim()
    .toLowerCase();
}

/** The items of a tidied list, whether commas or spaces part them. */
export const listItems = (text: string): string[] => text.split(/[ ,]+/).filter(Boolean);

/** A decimal number with an optional unit and thousands separators; otherwise NaN. */
export function readNumber(text: string, unit = ''): number {
  const digits = (unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text).trim();
  if (/^[+-]?[1-9]\d{0,2}([, _]\d{3})+(\.\d+)?$/.test(digits)) return Number(digits.replace(/[, _]/g, ''));
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(digits) ? Number(digits) + 0 : NaN;
}

/** A whole number, in which a point before three digits can only part the thousands; otherwise NaN. */
export function readInteger(text: string, unit = ''): number {
  const value = readNumber(/^[+-]?[1-9]\d{0,2}(\.\d{3})+(?![\d.e])/.test(text) ? text.replaceAll('.', '') : text, unit);
  return Number.isInteger(value) ? value : NaN;
}

/**
 * An option in a notation of its own. `read` gets tidied text, also for numbers, flags and arrays,
 * and returns the value or undefined.
 */
export function notation<Value>(
  allowed: string,
  fallback: Default<NoInfer<Value>>,
  read: (text: string) => Value | undefined,
): Option<Value>;
export function notation<Value>(
  allowed: string,
  fallback: Default<NoInfer<Value> | null>,
  read: (text: string) => Value | undefined,
): Option<Value | null>;
export function notation<Value>(
  allowed: string,
  fallback: Default<Value>,
  read: (text: string) => Value | undefined,
): Option<Value> {
  const parse = (input: unknown) => {
    const parts: unknown[] = Array.isArray(input) ? input : [input];
    if (parts.length > MAX_TEXT || parts.some((part) => Object(part) === part || typeof part === 'symbol'))
      return undefined;
    const text = parts.join(' ');
    return text.length > MAX_TEXT ? undefined : read(tidy(text));
  };
  return { default: fallback, allowed, parse };
}

export function choice<const Word extends string>(
  choices: readonly Word[],
  fallback: Default<NoInfer<Word>> = choices[0],
): Option<Word> {
  return {
    ...notation<Word>(`one of ${choices.join(', ')}`, fallback, (text) => choices.find((word) => word === text)),
    choices,
  };
}

/** On when present, as HTML's own flags are, but `"false"` is off. */
export function flag(fallback = false): Option<boolean> {
  return notation('true or false', fallback, (text) => {
    if (/^(|true|on|yes|1)$/.test(text)) return true;
    return /^(false|off|no|0)$/.test(text) ? false : undefined;
  });
}

function ranged(
  kind: string,
  min: number,
  max: number,
  fallback: Default<number>,
  read: (text: string) => number,
): Option<number> {
  const within = (text: string) => {
    const value = text === 'none' ? 0 : read(text);
    return value >= min && value <= max ? value : undefined;
  };
  return { ...notation(`${kind} from ${min} to ${max}`, fallback, within), range: [min, max] };
}

/** A limit that can be switched off takes 0 as its minimum; `none` reads as 0. */
export function integer(min: number, max: number, fallback: Default<number>, unit = ''): Option<number> {
  return ranged('a whole number', min, max, fallback, (text) => readInteger(text, unit));
}

export function decimal(min: number, max: number, fallback: Default<number>, unit = ''): Option<number> {
  return ranged('a number', min, max, fallback, (text) => readNumber(text, unit));
}

/** Seconds, from `90`, `90s`, `1:30`, `1.5min` or `500ms`. */
export function seconds(min: number, max: number, fallback: Default<number>): Option<number> {
  return ranged('a time (90, 90s or 1:30) in seconds', min, max, fallback, (text) => {
    if (/^\d+(:[0-5]\d){1,2}$/.test(text)) return text.split(':').reduce((total, part) => total * 60 + Number(part), 0);
    if (text.endsWith('ms')) return readNumber(text, 'ms') / 1000;
    return /m(in)?$/.test(text) ? readNumber(text.replace(/m(in)?$/, '')) * 60 : readNumber(text, 's');
  });
}

/** Text that is taken as written. Without a default it is null until it is given. */
export function text(maxLength: number, fallback: string): Option<string>;
export function text(maxLength: number): Option<string | null>;
export function text(maxLength: number, fallback: string | null = null): Option<string | null> {
  const parse = (input: unknown) => {
    const words = typeof input === 'number' ? String(input) : input;
    // Length counts characters, and one character is at most two code units.
    const isText = typeof words === 'string' && words.length <= 2 * maxLength;
    return isText && [...words].length <= maxLength ? words : undefined;
  };
  return { default: fallback, allowed: `text of up to ${maxLength} characters`, parse };
}

/** Room for a picture in a data URL. */
const MAX_URL = 1_000_000;

/** The URL of a picture. `own` is the game's, which also stands in for one of the page's that fails to load. */
export const image = (own?: string | { readonly href: string }): Option<string | null> => ({
  ...text(MAX_URL),
  default: (typeof own === 'object' ? own.href : own) ?? null,
  isImage: true,
});

export const seedOption = text(200);

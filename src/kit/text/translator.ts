import { codesFor, languages } from './languages.js';
import type { Catalog, Catalogs, Message, TextValues } from './messages.js';

/** Formatters are slow to make, so all elements share them. */
const numberFormats = new Map<string, Intl.NumberFormat>();

/**
 * A page's first formatter takes some 20 ms, so it is made after the first paint and before play.
 * Until then the numbers are small, and these languages write them as JavaScript does.
 * Their plurals are as plain.
 */
const WARM_UP_MS = 300;
const PLAIN_NUMBER = /^\d{1,3}(\.\d\d?)?$/;
const PLAIN_LANGUAGE = /^(en|en-US|en-GB|zh(-\w{2,})*)$/;

/** A price such as `7:6` or a list of totals, and not a square such as `c3` or a name. */
const ONLY_FIGURES = /^[\d :,-]+$/;

function numberFormat(language: string, options?: Intl.NumberFormatOptions): Intl.NumberFormat {
  const id = language + (options ? JSON.stringify(options) : '');
  const format = numberFormats.get(id) ?? new Intl.NumberFormat(language, options);
  numberFormats.set(id, format);
  return format;
}

function pluralOf(language: string, count: number): Intl.LDMLPluralRule {
  if (!PLAIN_LANGUAGE.test(language)) return new Intl.PluralRules(language).select(count);
  return count === 1 && language.startsWith('en') ? 'one' : 'other';
}

/** The name that a pack has some messages under, and those that are built in. */
export type Source = readonly [name: string, builtIn: Partial<Catalogs>];

/** Turns message keys and numbers into text in one language. */
export class Translator {
  overrides: Partial<Catalog> | null = null;
  /** Whether the element has messages in the page's language. */
  hasPageLanguage = true;
  readonly #sources: readonly Source[];
  #pageLanguage = 'en';
  /** Where a message is looked for, in order. */
  #catalogs: Partial<Catalog>[] = [];

  /** The first of the `sources` is the element's own, and outranks the others. */
  constructor(sources: readonly Source[]) {
    this.#sources = sources;
    this.setLanguage('en');
  }

  /** The language that the text is really in: English, on a page whose language has no messages. */
  get language(): string {
    return this.overrides || this.hasPageLanguage ? this.#pageLanguage : 'en';
  }

  warmUp(): void {
    if (numberFormats.size === 0) setTimeout(numberFormat, WARM_UP_MS, this.language);
  }

  has(key: string): boolean {
    return this.#find(key) !== undefined;
  }

  readonly text = (key: string, values: TextValues = {}): string => {
    const message = this.#find(key) ?? key;
    const form =
      typeof message === 'object' ? (message[pluralOf(this.language, Number(values.count))] ?? message.other) : message;
    const isHosts = message === this.overrides?.[key];
    return String(form).replace(/\{(\w+)\}|\b\d+\b/g, (match, name?: string) => {
      if (!name) return isHosts ? match : this.digits(match);
      const value = values[name] ?? match;
      if (typeof value === 'number') return this.number(value);
      return ONLY_FIGURES.test(value) ? this.digits(value) : value;
    });
  };

  readonly number = (value: number, options?: Intl.NumberFormatOptions): string => {
    const { language } = this;
    const isPlain = !options && PLAIN_NUMBER.test(String(value)) && PLAIN_LANGUAGE.test(language);
    return isPlain ? String(value) : numberFormat(language, options).format(value);
  };

  /** Text with its digits in the language's own. */
  readonly digits = (text: string): string => text.replace(/\d/g, (digit) => this.number(Number(digit)));

  #find(key: string): Message | undefined {
    return this.overrides?.[key] ?? this.#catalogs.find((catalog) => catalog[key] !== undefined)?.[key];
  }

  /** Takes a canonical tag. A game that lacks that language keeps its frame English too. */
  setLanguage(tag: string): void {
    this.#pageLanguage = tag;
    const inLanguages = (codes: string[], sources = this.#sources) =>
      codes.flatMap((code) =>
        sources.flatMap(([name, builtIn]) => [languages.packs.get(code)?.[name] ?? [], builtIn[code] ?? []].flat()),
      );
    const codes = codesFor(this.#pageLanguage);
    this.hasPageLanguage = inLanguages(codes, this.#sources.slice(0, 1)).length > 0;
    this.#catalogs = inLanguages([...(this.hasPageLanguage ? codes : []), 'en']);
  }
}

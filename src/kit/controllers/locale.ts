import { sameValue } from '../../logic/core/options.js';
import { isObject } from '../../logic/core/record.js';
import { ancestorsOf } from '../ancestors.js';
import { canonical, codesFor, languages } from '../text/languages.js';
import type { Catalog, Catalogs, Message, TextValues } from '../text/messages.js';
import { whileConnected, type Host } from './connection.js';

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
type Source = readonly [name: string, builtIn: Partial<Catalogs>];

/** Follows the nearest `lang`, and turns message keys into text. */
export class Locale {
  overrides: Partial<Catalog> | null = null;
  readonly #sources: readonly Source[];
  readonly #onChange: () => void;
  #pageLanguage = 'en';
  /** Where a message is looked for, in order. */
  #catalogs: Partial<Catalog>[] = [];
  #hasPageLanguage = true;

  /** The first of the `sources` is the element's own, and outranks the others. */
  constructor(host: Host, sources: readonly Source[], onChange: () => void) {
    this.#sources = sources;
    this.#onChange = onChange;
    this.#gather();
    whileConnected(host, (listen) => {
      const nodes = [host, ...ancestorsOf(host)];
      const read = () => {
        const nearest = nodes.find((node) => (node as Partial<Element>).hasAttribute?.('lang')) as Element | undefined;
        this.#pageLanguage = canonical(nearest?.getAttribute('lang') ?? 'en');
        languages.fetchFor?.(this.#pageLanguage);
        this.#gather();
        onChange();
      };
      const observer = new MutationObserver(read);
      for (const node of nodes) observer.observe(node, { attributeFilter: ['lang'] });
      listen(languages, 'change', read);
      read();
      if (numberFormats.size === 0) setTimeout(numberFormat, WARM_UP_MS, this.language);
      return () => observer.disconnect();
    });
  }

  /** The language that the text is really in: English, on a page whose language has no messages. */
  get language(): string {
    return this.overrides || this.#hasPageLanguage ? this.#pageLanguage : 'en';
  }

  override(messages: unknown): void {
    const overrides = isObject(messages) ? (messages as Partial<Catalog>) : null;
    const same = sameValue(overrides, this.overrides) && overrides !== this.overrides;
    this.overrides = overrides;
    if (!same) this.#onChange();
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

  /** A `YYYY-MM-DD` as the language writes it. */
  date(day: string, length: 'full' | 'short'): string {
    const words = length === 'full' ? ({ weekday: 'long', month: 'long' } as const) : ({ month: 'short' } as const);
    return new Date(day).toLocaleDateString(this.language, { ...words, day: 'numeric', timeZone: 'UTC' });
  }

  #find(key: string): Message | undefined {
    return this.overrides?.[key] ?? this.#catalogs.find((catalog) => catalog[key] !== undefined)?.[key];
  }

  /** A game that lacks the page's language keeps its frame English too. */
  #gather(): void {
    const inLanguages = (codes: string[], sources = this.#sources) =>
      codes.flatMap((code) =>
        sources.flatMap(([name, builtIn]) => [languages.packs.get(code)?.[name] ?? [], builtIn[code] ?? []].flat()),
      );
    const codes = codesFor(this.#pageLanguage);
    this.#hasPageLanguage = inLanguages(codes, this.#sources.slice(0, 1)).length > 0;
    this.#catalogs = inLanguages([...(this.#hasPageLanguage ? codes : []), 'en']);
  }
}

import type { ReactiveController } from 'lit';
import { sameValue } from '../../logic/core/options.js';
import { isObject } from '../../logic/core/record.js';
import { ancestorsOf } from '../ancestors.js';
import type { Cabinet } from '../cabinet.js';
import { kitMessages, type Catalog, type Message, type TextValues } from '../text/messages.js';

/** Formatters are slow to make, so all elements share them. */
const numberFormats = new Map<string, Intl.NumberFormat>();

/**
 * A page's first formatter takes some 20 ms, so it is made after the first paint and before play.
 * Until then the numbers are small, and these languages write them as JavaScript does.
 */
const WARM_UP_MS = 300;
const PLAIN_NUMBER = /^\d{1,3}(\.\d\d?)?$/;
const PLAIN_LANGUAGE = /^(en|en-US|en-GB|zh(-\w{2,})*)$/;

function numberFormat(language: string, options?: Intl.NumberFormatOptions): Intl.NumberFormat {
  const id = language + (options ? JSON.stringify(options) : '');
  const format = numberFormats.get(id) ?? new Intl.NumberFormat(language, options);
  numberFormats.set(id, format);
  return format;
}

/** Follows the nearest `lang`, and turns message keys into text. */
export class Locale implements ReactiveController {
  overrides: Partial<Catalog> | null = null;
  readonly #cabinet: Cabinet;
  #observer?: MutationObserver;
  #pageLanguage = 'en';

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  /** The language that the text is really in: English, on a page whose language has no messages. */
  get language(): string {
    return this.overrides || /^(en|zh)\b/.test(this.#pageLanguage) ? this.#pageLanguage : 'en';
  }

  override(messages: unknown): void {
    const overrides = isObject(messages) ? (messages as Partial<Catalog>) : null;
    const same = sameValue(overrides, this.overrides) && overrides !== this.overrides;
    this.overrides = overrides;
    if (!same) this.#cabinet.canvas.forgetSprites();
  }

  has(key: string): boolean {
    return this.#find(key) !== undefined;
  }

  text(key: string, values: TextValues = {}): string {
    const message = this.#find(key) ?? key;
    const form = typeof message === 'object' ? (message[new Intl.PluralRules(this.language).select(Number(values.count))] ?? message.other) : message;
    return String(form).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    const { language } = this;
    const isPlain = !options && PLAIN_NUMBER.test(String(value)) && PLAIN_LANGUAGE.test(language);
    return isPlain ? String(value) : numberFormat(language, options).format(value);
  }

  hostConnected(): void {
    const { host } = this.#cabinet;
    const nodes = [host, ...ancestorsOf(host)];
    const read = () => {
      const nearest = nodes.find((node) => node instanceof Element && node.hasAttribute('lang')) as Element | undefined;
      this.#pageLanguage = canonical(nearest?.getAttribute('lang') ?? 'en');
      this.#cabinet.canvas.forgetSprites();
    };
    this.#observer = new MutationObserver(read);
    for (const node of nodes) this.#observer.observe(node, { attributeFilter: ['lang'] });
    read();
    if (numberFormats.size === 0) setTimeout(numberFormat, WARM_UP_MS, this.language);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  #find(key: string): Message | undefined {
    const builtIn = /^zh\b/.test(this.#pageLanguage) ? 'zh' : 'en';
    return this.overrides?.[key] ?? this.#cabinet.definition.messages[builtIn][key] ?? (kitMessages[builtIn] as Catalog)[key];
  }
}

function canonical(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

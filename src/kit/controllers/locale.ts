import { sameValue } from '../../logic/core/options.js';
import { isObject } from '../../logic/core/record.js';
import { ancestorsOf } from '../ancestors.js';
import { canonical, languages } from '../text/languages.js';
import type { Catalog } from '../text/messages.js';
import { Translator, type Source } from '../text/translator.js';
import { whileConnected, type Host } from './connection.js';

/** A translator that follows an element's nearest `lang`, the page's packs and the element's own `messages`. */
export class Locale extends Translator {
  readonly #onChange: () => void;

  constructor(host: Host, sources: readonly Source[], onChange: () => void) {
    super(sources);
    this.#onChange = onChange;
    whileConnected(host, (listen) => {
      const nodes = [host, ...ancestorsOf(host)];
      const read = () => {
        const nearest = nodes.find((node) => (node as Partial<Element>).hasAttribute?.('lang')) as Element | undefined;
        const tag = canonical(nearest?.getAttribute('lang') ?? 'en');
        languages.fetchFor?.(tag);
        this.setLanguage(tag);
        onChange();
      };
      const observer = new MutationObserver(read);
      for (const node of nodes) observer.observe(node, { attributeFilter: ['lang'] });
      listen(languages, 'change', read);
      read();
      this.warmUp();
      return () => observer.disconnect();
    });
  }

  override(messages: unknown): void {
    const overrides = isObject(messages) ? (messages as Partial<Catalog>) : null;
    const same = sameValue(overrides, this.overrides) && overrides !== this.overrides;
    this.overrides = overrides;
    if (!same) this.#onChange();
  }

  /** A `YYYY-MM-DD` as the language writes it. */
  date(day: string, length: 'full' | 'short'): string {
    const words = length === 'full' ? ({ weekday: 'long', month: 'long' } as const) : ({ month: 'short' } as const);
    return new Date(day).toLocaleDateString(this.language, { ...words, day: 'numeric', timeZone: 'UTC' });
  }
}

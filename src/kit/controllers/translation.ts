import type { Host } from './connection.js';

/**
 * A browser's translator swaps each text node for a `<font>`, and Lit would go on writing to that node's `data`.
 * This has such a write bring back a text node, which the translator then takes up again.
 */
export function surviveTranslation(host: Host): void {
  const data = {
    configurable: true,
    set(this: Element, text: string) {
      this.replaceWith(text);
    },
  };
  host.addController({
    hostUpdate() {
      // The browser keeps this list between renders, where a query would search the whole frame each time.
      for (const copy of host.shadowRoot?.firstElementChild?.getElementsByTagName('font') ?? [])
        Object.defineProperty(copy, 'data', data);
    },
  });
}

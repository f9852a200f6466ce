import { waitForSlice } from './time-slice.js';

/** The first definition wins, so that a page may load a script twice. */
export function define(tag: string, element: CustomElementConstructor): void {
  // Upgrading the page's tags spends from the same budget as their first renders.
  // A server has no tags, and an edge server allows no timer while a module loads.
  if (globalThis.document) void waitForSlice();
  if (!customElements.get(tag)) customElements.define(tag, element);
}

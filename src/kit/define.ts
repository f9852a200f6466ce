import { endSlice, waitForSlice } from './time-slice.js';

/** With more of one tag than this, the page is not first drawn in the task that runs the script. */
const FEW = 3;

/** The first definition wins, so that a page may load a script twice. */
export function define(tag: string, element: CustomElementConstructor): void {
  // Upgrading the page's tags spends from the same budget as their first renders.
  // A server has no tags, and an edge server allows no timer while a module loads.
  if (globalThis.document) {
    void waitForSlice();
    if (document.querySelectorAll(tag).length > FEW) endSlice();
  }
  if (!customElements.get(tag)) customElements.define(tag, element);
}

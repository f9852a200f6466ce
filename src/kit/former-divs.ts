import { pageWide } from './page-wide.js';

/** The `<div data-arcade>` that each element was made from. */
export const formerDivs = pageWide('divs', new WeakMap<Node, Element>());

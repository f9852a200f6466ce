import { ancestorsOf } from './ancestors.js';
import { formerDivs } from './former-divs.js';

/** Fires an event that bubbles through the page. A script may have listened on a div before that became an element. */
export function emit(target: Node, type: string, detail: object): void {
  const divs = [target, ...ancestorsOf(target)].map((node) => formerDivs.get(node));
  for (const each of [...divs, target])
    each?.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

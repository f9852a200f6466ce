import { formerDivs } from './former-divs.js';

/**
 * The `data-` attributes that become the element's own. Whoever may write a post can write these, so none may become
 * a handler, a style, or a framework's directive such as `x-init`.
 */
const OPTION = /^data-(?!on|style)([a-z]{3}[a-z-]*)$/;

/** Turns `<div data-arcade="tetris-well" data-rules="modern">` into that element, where it names one of these tags. */
export function convertDivs(tags: string[]): void {
  // The parser would go on filling a div that has been replaced.
  if (document.readyState === 'loading') return;
  // From the last, so that a game which is defined already finds its widgets as it joins the page.
  for (const div of [...document.querySelectorAll<HTMLElement>('[data-arcade]')].reverse()) {
    const tag = (div.dataset.arcade as string).trim().toLowerCase();
    if (!tags.includes(tag)) continue;
    const element = document.createElement(tag);
    formerDivs.set(element, div);
    div.removeAttribute('data-arcade');
    for (const attribute of [...div.attributes]) {
      const name = attribute.name.match(OPTION)?.[1];
      if (name) element.setAttribute(name, attribute.value);
      element.setAttributeNode(div.removeAttributeNode(attribute));
    }
    // A CMS wraps what is inline in a paragraph.
    for (const child of div.querySelectorAll<HTMLElement>(':scope > [data-slot], :scope > p > [data-slot]')) {
      child.slot = child.dataset.slot as string;
      // The author may have hidden it, so that it never shows as page text.
      child.hidden = false;
      div.append(child);
    }
    element.append(...div.childNodes);
    div.replaceWith(element);
  }
}

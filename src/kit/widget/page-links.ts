// A widget's links to its page, which may route by its hash: `#/games/tetris?arcade=tetris-well&…`.
import { LINK_FIELDS, linkFields } from '../link-fields.js';

/** Which of a page's games a link is for. The loader reads that too, and fetches the game wherever on the page it is. */
export const targetOf = (game: Element): string => game.id || game.localName;

/** A link may have been through HTML on its way. */
const tidy = (fragment: string) => fragment.replaceAll('&amp;', '&');

export const fieldsOfLink = (fragment: string): URLSearchParams => linkFields(tidy(fragment));

/** An address as its page, and its fragment without the `#` and without a link's fields. */
function partsOf(address: string): [page: string, fragment: string] {
  const [page] = address.split('#');
  return [page, tidy(address.slice(page.length)).replace(LINK_FIELDS, '').slice(1)];
}

/** A place elsewhere on the page is no route. Nor is `#access_token=…`, which must not be passed on. */
function isRoute(fragment: string, widget: Element): boolean {
  const place = widget.ownerDocument.getElementById(fragment);
  return place ? place.contains(widget) : /^[/!]|^(?!top$)[^=]+$/.test(fragment);
}

/** The page that a widget's links lead to, with its route. Without `href` it is the widget's own. */
export function pageToShare(widget: Element, href?: string | null): string {
  const { ownerDocument } = widget;
  const address = Object.assign(ownerDocument.createElement('a'), { href: href || ownerDocument.URL }).href;
  const [page, fragment] = partsOf(address);
  return isRoute(fragment, widget) ? `${page}#${fragment}` : page;
}

export function linkToPage(page: string, fields: Record<string, string>): string {
  const route = page.split('#')[1];
  return `${page}${!route ? '#' : route.includes('?') ? '&' : '?'}${new URLSearchParams(fields)}`;
}

/** Takes a link's fields out of the address bar. */
export const leaveLink = ({ history, location }: Window): void =>
  history.replaceState(history.state, '', partsOf(location.href).filter(Boolean).join('#'));

// A widget's links to its page, which may route by its hash: `#/games/tetris?arcade=tetris-well&…`.
import { LINK_FIELDS, linkFields } from '../link-fields.js';

/** A fragment such as `#access_token=…` is no route, and must not be passed on. */
const ROUTE = /^#([/!].*|[^=]+)$/;

/** Which of a page's games a link is for. The loader reads that too, and fetches the game wherever on the page it is. */
export const targetOf = (game: Element): string => game.id || game.localName;

/** A link may have been through HTML on its way. */
const tidy = (fragment: string) => fragment.replaceAll('&amp;', '&');

export const fieldsOfLink = (fragment: string): URLSearchParams => linkFields(tidy(fragment));

/** The page at an address, with its route and with these fields in place of any that it had. */
export function linkToPage(address: string, fields: Record<string, string> = {}): string {
  const [page] = address.split('#');
  const route = tidy(address.slice(page.length)).replace(LINK_FIELDS, '').match(ROUTE)?.[0] ?? '';
  const query = String(new URLSearchParams(fields));
  const joint = !route ? '#' : route.includes('?') ? '&' : '?';
  return page + route + (query && joint + query);
}

/** Takes a link's fields out of the address bar. */
export const leaveLink = ({ history, location }: Window): void =>
  history.replaceState(history.state, '', linkToPage(location.href));

import { ancestorsOf } from './ancestors.js';
import { upcomingGames } from './upcoming-games.js';

/** Each standalone script has a base class of its own, so a game is known by its contract. */
export const isGame = (element: Element): boolean => ['act', 'watch', 'record'].every((name) => name in element);

/** A widget waits for its own game, and does not take an earlier one meanwhile. */
export const isOrWillBeGame = (element: Element): boolean => isGame(element) || upcomingGames.has(element.localName);

const isCustom = (node: Node): node is Element => (node as Partial<Element>).localName?.includes('-') ?? false;

/** The custom elements that may be a widget's game, in order: by `for`, else inside it, around it, and before it. */
export function candidatesFor(widget: Element): Element[] {
  const id = widget.getAttribute('for');
  const all = [...(widget.getRootNode() as ParentNode).querySelectorAll('*')];
  if (id) return all.filter((element) => element.id === id).filter(isCustom);
  const before = all.slice(0, all.indexOf(widget)).reverse();
  return [...widget.querySelectorAll('*'), ...ancestorsOf(widget), ...before].filter(isCustom);
}

/** Whether the page's markup gives this game a widget that matches, and that names a server. */
export const hasWidget = (game: Element, selector: string): boolean =>
  [...(game.getRootNode() as ParentNode).querySelectorAll(selector)].some(
    (widget) => widget.getAttribute('src')?.trim() && candidatesFor(widget).find(isOrWillBeGame) === game,
  );

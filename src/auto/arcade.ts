// The loader: it fetches a game as its tag nears the viewport, with the page's widgets and its language.
import { canonical, codesFor, languages } from '../kit/text/languages.js';
import { load } from './parts.js';

/** The build fills these in. */
declare const GAMES: string[];
declare const WIDGETS: string[];
declare const PACKS: string[];
/** Styles that keep room for each tag until it is defined. */
declare const ROOMS: string;

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

const undefinedTags = (tags: string[]) => document.querySelectorAll(`:is(${tags}):not(:defined)`);

async function fetchLanguage(tag: string): Promise<unknown> {
  const code = codesFor(tag).find((each) => PACKS.includes(each));
  // The game plays in English meanwhile.
  return code && load(`lang-${code}`).catch(() => setTimeout(fetchLanguage, LONGEST_RETRY_MS / 4, tag));
}

/** Widgets come first, since one may have to deal the game. One that fails does not hold the game back. */
async function define(element: Element, wait = FIRST_RETRY_MS): Promise<void> {
  const { localName } = element;
  const language = fetchLanguage(canonical(element.closest('[lang]')?.getAttribute('lang') ?? 'en'));
  const widgets = GAMES.includes(localName) ? [...undefinedTags(WIDGETS)].map((widget) => define(widget)) : [];
  try {
    await load(localName, Promise.all([language, ...widgets]));
  } catch {
    const again = () => element.isConnected && define(element, Math.min(2 * wait, LONGEST_RETRY_MS));
    setTimeout(again, wait);
  }
}

const fetching = new WeakSet<Element>();

function fetchOnce(element: Element): void {
  nearing.unobserve(element);
  if (!fetching.has(element)) void define(element);
  fetching.add(element);
}

const nearing = new IntersectionObserver(
  (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && fetchOnce(target)),
  { rootMargin: '100%' },
);

/** A widget that has a game, a form's control and the game of a challenge link all have work to do out of sight. */
function isNeededNow(element: Element): boolean {
  const { id, localName } = element;
  if (WIDGETS.includes(localName)) return GAMES.some((tag) => customElements.get(tag));
  const linked = new URLSearchParams(location.hash.slice(1)).get('arcade');
  return element.hasAttribute('name') || linked === (id || localName);
}

function scan(): void {
  for (const element of undefinedTags([...GAMES, ...WIDGETS])) {
    if (isNeededNow(element)) fetchOnce(element);
    else nearing.observe(element);
  }
}

const rooms = new CSSStyleSheet();
rooms.replaceSync(ROOMS);
document.adoptedStyleSheets.push(rooms);
languages.fetchFor = fetchLanguage;
new MutationObserver(scan).observe(document, { childList: true, subtree: true });
addEventListener('hashchange', scan);
scan();

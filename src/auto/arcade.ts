// The loader: it fetches a game as its tag nears the viewport, with the page's widgets and its language.
import { canonical, codesFor, languages } from '../kit/text/languages.js';
import { upcomingGames } from '../kit/upcoming-games.js';
import { takeOver } from './handover.js';
import { load } from './load.js';
import { fileOf } from './parts.js';

/** The build fills these in. */
declare const GAMES: string[];
declare const WIDGETS: string[];
/** Styles that keep room for each tag until it is defined. */
declare const ROOMS: string;

const undefinedTags = (tags: string[]) => [...document.querySelectorAll(`:is(${tags}):not(:defined)`)];

/** The nearest pack for a language tag, as a list of one or none. */
const packFor = (tag: string) =>
  codesFor(tag)
    .map((code) => `lang-${code}`)
    .filter(fileOf)
    .slice(0, 1);

const asked = new Set<string>();

/** Loads these together, unless each has been asked for before. */
function ask(names: string[]): void {
  if (names.every((name) => asked.has(name))) return;
  for (const name of names) asked.add(name);
  void load(names);
}

/** A game brings the page's widgets. Games are asked for first, so that no widget is shown before its game. */
function askFor(elements: Element[]): void {
  const isGame = ({ localName }: Element) => GAMES.includes(localName);
  for (const element of [...elements.filter(isGame), ...elements.filter((each) => !isGame(each))]) {
    nearing.unobserve(element);
    const tags = [element, ...(isGame(element) ? undefinedTags(WIDGETS) : [])].map(({ localName }) => localName);
    ask([...packFor(canonical(element.closest('[lang]')?.getAttribute('lang') ?? 'en')), ...tags]);
  }
}

const nearing = new IntersectionObserver(
  (entries) => askFor(entries.filter(({ isIntersecting }) => isIntersecting).map(({ target }) => target)),
  { rootMargin: '100%' },
);

/** A widget that has a game, a form's control and the game of a challenge link all have work to do out of sight. */
function isNeededNow(element: Element): boolean {
  const { id, localName } = element;
  if (WIDGETS.includes(localName)) return GAMES.some((tag) => asked.has(tag) || customElements.get(tag));
  const linked = new URLSearchParams(location.hash.slice(1)).get('arcade');
  return element.hasAttribute('name') || linked === (id || localName);
}

function scan(): void {
  const waiting = undefinedTags([...GAMES, ...WIDGETS]);
  for (const element of waiting) nearing.observe(element);
  askFor(waiting.filter(isNeededNow));
}

if (takeOver(load)) {
  const rooms = new CSSStyleSheet();
  rooms.replaceSync(ROOMS);
  document.adoptedStyleSheets.push(rooms);
  for (const tag of GAMES) upcomingGames.add(tag);
  languages.fetchFor = (tag) => ask(packFor(tag));
  new MutationObserver(scan).observe(document, { childList: true, subtree: true });
  addEventListener('hashchange', scan);
  scan();
}

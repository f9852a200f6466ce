// The loader: it fetches a game as its tag nears the viewport, with the page's widgets and its language.
import { DEALING_WIDGETS, featuresInMarkup } from '../kit/parts/in-markup.js';
import { canonical, codesFor, languages } from '../kit/text/languages.js';
import { upcomingGames } from '../kit/upcoming-games.js';
import { successor, takeOver } from './handover.js';
import { load, loadFirstBoard } from './load.js';
import { filesOf } from './parts.js';
import { GAMES, WIDGETS } from './tags.js';

/** The build fills this in: styles that keep room for each tag until it is defined. */
declare const ROOMS: string;

const undefinedTags = (tags: string[]) => [...document.querySelectorAll(`:is(${tags}):not(:defined)`)];

/** The nearest pack for a language tag, as a list of one or none. */
const packFor = (tag: string) =>
  codesFor(tag)
    .map((code) => `lang-${code}`)
    .filter((name) => filesOf(name).length)
    .slice(0, 1);

const asked = new Set<string>();

const linkedGame = () => new URLSearchParams(location.hash.slice(1)).get('arcade');

/** Loads these together, unless each has been asked for before. */
function ask(names: string[], after?: Promise<unknown>): void {
  if (names.every((name) => asked.has(name))) return;
  for (const name of names) asked.add(name);
  void Promise.resolve(after).then(() => load(names));
}

/** A board is painted ahead of the kit while that has yet to come, unless a widget or a link decides its game. */
const paintsFirst = () =>
  !(successor() || linkedGame() || document.querySelector(`arcade-levels,${DEALING_WIDGETS}`)) &&
  !GAMES.some((tag) => customElements.get(tag));

/** A game brings the page's widgets and features. Games are asked for first, so that no widget is shown before its game. */
function askFor(elements: Element[]): void {
  const isGame = ({ localName }: Element) => GAMES.includes(localName);
  let firstBoard: Promise<unknown> | undefined;
  for (const element of [...elements.filter(isGame), ...elements.filter((each) => !isGame(each))]) {
    nearing.unobserve(element);
    const packs = packFor(canonical(element.closest('[lang]')?.getAttribute('lang') ?? 'en'));
    const names = [...packs, element.localName];
    if (isGame(element)) {
      names.push(...featuresInMarkup(), ...undefinedTags(WIDGETS).map(({ localName }) => localName));
      if (paintsFirst()) firstBoard = loadFirstBoard(element, packs);
    }
    ask(names, firstBoard);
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
  return element.hasAttribute('name') || linkedGame() === (id || localName);
}

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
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
  // An observer would tell of these only a frame later.
  askFor(undefinedTags(GAMES).filter(isOnScreen));
  scan();
}

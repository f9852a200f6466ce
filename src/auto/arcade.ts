// The loader: it fetches a game as its tag nears the viewport, with the page's widgets and its language.
import { convertDivs } from '../kit/cms-markup.js';
import { COMMANDS, earlyCallsOf } from '../kit/early-calls.js';
import { linkFields } from '../kit/link-fields.js';
import { DEALING_WIDGETS, featuresInMarkup } from '../kit/parts/in-markup.js';
import { canonical, codesFor, languages } from '../kit/text/languages.js';
import { upcomingGames } from '../kit/upcoming-games.js';
import { successor, takeOver } from './handover.js';
import { load, loadFirstBoard, showBoardNow } from './load.js';
import { isPart } from './parts.js';
import { GAMES, WIDGETS } from './tags.js';

/** The build fills this in: styles that keep room for each tag until it is defined, and hide what it will place. */
declare const ROOMS: string;

const undefinedTags = (tags: string[]) => [...document.querySelectorAll(`:is(${tags}):not(:defined)`)];

const isGame = ({ localName }: Element) => GAMES.includes(localName);

/** The nearest pack for a language tag, as a list of one or none. */
const packFor = (tag: string) =>
  codesFor(tag)
    .map((code) => `lang-${code}`)
    .filter(isPart)
    .slice(0, 1);

/** What a board is painted with, beside its own code: its language pack and its skin. */
const extrasOf = (element: Element) => [
  ...packFor(canonical(element.closest('[lang]')?.getAttribute('lang') ?? 'en')),
  `skin-${element.getAttribute('skin')}`,
];

const asked = new Set<string>();

const linkedGame = () => linkFields(location.hash).get('arcade');

/** Loads these together, unless each has been asked for before. */
function ask(names: string[], after?: Promise<unknown>): void {
  if (names.every((name) => asked.has(name))) return;
  for (const name of names) asked.add(name);
  void Promise.resolve(after).then(() => load(names));
}

/** A board can be painted without the kit, unless a widget or a link decides its game. */
const knowsBoards = () => !(successor() || linkedGame() || document.querySelector(`arcade-levels,${DEALING_WIDGETS}`));

/** A game brings the page's widgets and features. Games are asked for first, so that no widget is shown before its game. */
function askFor(elements: Element[]): void {
  let firstBoard: Promise<unknown> | undefined;
  for (const element of [...elements.filter(isGame), ...elements.filter((each) => !isGame(each))]) {
    nearing.unobserve(element);
    // These are small and set out first, so they are seldom late. Nothing waits for them.
    ask(extrasOf(element));
    const names = [element.localName];
    if (isGame(element)) {
      names.push(...featuresInMarkup(), ...undefinedTags(WIDGETS).map(({ localName }) => localName));
      if (knowsBoards() && !GAMES.some((tag) => customElements.get(tag))) firstBoard = loadFirstBoard(element);
    }
    ask(names, firstBoard);
  }
}

const nearing = new IntersectionObserver(
  (entries) => askFor(entries.filter(({ isIntersecting }) => isIntersecting).map(({ target }) => target)),
  { rootMargin: '100%', scrollMargin: '100%' },
);

/**
 * A widget that has a game, a form's control and the game of a challenge link all have work to do out of sight.
 * A game in a dialog is one click from being played.
 */
function isNeededNow(element: Element): boolean {
  const { id, localName } = element;
  if (WIDGETS.includes(localName)) return GAMES.some((tag) => asked.has(tag) || customElements.get(tag));
  return element.matches('[name],[autofocus],dialog *') || linkedGame() === (id || localName);
}

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** A game's prototype until its definition replaces that. */
const awaited = Object.create(HTMLElement.prototype);
for (const name of COMMANDS)
  awaited[name] = function (this: Element, ...values: unknown[]) {
    earlyCallsOf(this).push([name, values, navigator.userActivation.isActive]);
    askFor([this]);
  };

function scan(): void {
  const tags = [...GAMES, ...WIDGETS];
  convertDivs([...tags, 'arcade-level']);
  const waiting = undefinedTags(tags);
  for (const game of waiting.filter(isGame)) Object.setPrototypeOf(game, awaited);
  for (const element of waiting) nearing.observe(element);
  askFor(waiting.filter(isNeededNow));
}

/** By then an author's game has taken up its own divs. */
const UNKNOWN_AFTER_MS = 5000;

function warnOfUnknownDivs(): void {
  for (const div of document.querySelectorAll('[data-arcade]'))
    console.warn('data-arcade names no game or widget', div);
}

function showBoardsOnPaper(): void {
  const games = undefinedTags(GAMES);
  askFor(games);
  if (knowsBoards()) for (const game of games) showBoardNow(game, extrasOf(game));
}

if (takeOver(load)) {
  const rooms = new CSSStyleSheet();
  rooms.replaceSync(ROOMS);
  document.adoptedStyleSheets.push(rooms);
  for (const tag of GAMES) upcomingGames.add(tag);
  languages.fetchFor = (tag) => ask(packFor(tag));
  new MutationObserver(scan).observe(document, { childList: true, subtree: true });
  document.addEventListener('readystatechange', scan);
  addEventListener('hashchange', scan);
  setTimeout(warnOfUnknownDivs, UNKNOWN_AFTER_MS);
  addEventListener('beforeprint', showBoardsOnPaper);
  scan();
  // An observer would tell of these only a frame later.
  askFor(undefinedTags(GAMES).filter(isOnScreen));
}

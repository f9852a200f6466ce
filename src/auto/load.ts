// Loads tags, features and language packs by name, and keeps trying those that fail.
import { handoverOf } from '../kit/first-board/handover.js';
import { lookForSuccessor, successor } from './handover.js';
import { fetchFile, fetchFileNow, filesOf, isPart, runFile } from './parts.js';
import { GAMES } from './tags.js';

/** About as long as a slow phone takes to download a first board. */
const HEAD_START_MS = 90;
/** On a fast network the whole game is here by then, and a first board would only be painted over. */
const WORTH_SHOWING_MS = 200;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const fetchPart = (name: string) => Promise.all(filesOf(name).map(fetchFile));

const toRetry = new Set<string>();
let retry: ReturnType<typeof setTimeout> | undefined;

function retryLater(names: string[], wait: number): void {
  for (const name of names) toRetry.add(name);
  clearTimeout(retry);
  retry = setTimeout(() => {
    const again = [...toRetry];
    toRetry.clear();
    void load(again, Math.min(2 * wait, LONGEST_RETRY_MS));
  }, wait);
}

/** Returns the names whose fetch worked. A script cannot tell an outage from a deploy, so a failure is met as both. */
async function fetchEach(names: string[], wait: number): Promise<string[]> {
  const fetched = await Promise.all(names.map((name) => fetchPart(name).catch(() => undefined)));
  const missing = names.filter((_, index) => !fetched[index]);
  if (missing.length > 0) {
    // A board that cannot be played makes way for the tag's own content.
    for (const element of document.querySelectorAll(`${GAMES}`)) handoverOf(element)?.remove();
    retryLater(missing, wait);
    await lookForSuccessor();
  }
  return names.filter((_, index) => fetched[index]);
}

function run(name: string): object | undefined {
  try {
    return runFile(filesOf(name)[0]);
  } catch (error) {
    return void reportError(error);
  }
}

/** Nothing runs until every fetch has ended, so all are of one build. One that fails does not hold the others back. */
export async function load(names: string[], wait = FIRST_RETRY_MS): Promise<unknown> {
  const known = names.filter(isPart);
  const fetched = successor() ? [] : await fetchEach(known, wait);
  const loadInstead = successor();
  if (loadInstead) return loadInstead(names.filter((name) => !customElements.get(name)));
  return fetched.forEach(run);
}

type Board = { show(element: Element, isForPrint?: boolean): void } | undefined;

/**
 * Fetches a game's rules and painter, and paints its board. Resolves when they have had a head start: what is asked for
 * then arrives straight after them, and takes none of their bandwidth.
 */
export function loadFirstBoard(element: Element): Promise<unknown> {
  const board = `${element.localName}-board`;
  const fetching = fetchPart(board);
  // After a failure the tag's own content stays.
  const show = () => retry || (run(board) as Board)?.show(element);
  // `load` asks for the same files, and sees to a failure.
  Promise.all([fetching, sleep(WORTH_SHOWING_MS)]).then(show, () => undefined);
  return Promise.any([fetching, sleep(HEAD_START_MS)]);
}

/** The same before this returns, for a page that is about to be printed. */
export function showBoardNow(element: Element, extras: string[]): void {
  const board = `${element.localName}-board`;
  [board, ...extras].flatMap(filesOf).forEach(fetchFileNow);
  extras.filter(isPart).forEach(run);
  (run(board) as Board)?.show(element, true);
}

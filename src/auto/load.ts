// Loads tags and language packs by name, and keeps trying those that fail.
import { lookForSuccessor, successor } from './handover.js';
import { fetchAhead, fetchPart, fileOf, runPart } from './parts.js';

/** The build fills this in. */
declare const GAMES: string[];

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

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
async function fetchEach(names: string[], fetch: typeof fetchPart, wait: number): Promise<string[]> {
  const results = await Promise.allSettled(names.map((name) => fetch(fileOf(name) as string)));
  const missing = names.filter((_, index) => results[index].status === 'rejected');
  if (missing.length > 0) {
    retryLater(missing, wait);
    await lookForSuccessor();
  }
  return names.filter((name) => !missing.includes(name));
}

/** A widget may have to deal its game. */
const gamesLast = (first: string, second: string) => Number(GAMES.includes(first)) - Number(GAMES.includes(second));

/** Nothing runs until every fetch has ended, so all are of one build. One that fails does not hold the others back. */
export async function load(names: string[], wait = FIRST_RETRY_MS): Promise<unknown> {
  const fetched = successor() ? [] : await fetchEach(names.filter(fileOf), fetchPart, wait);
  const loadInstead = successor();
  if (loadInstead) return loadInstead(names.filter((name) => !customElements.get(name)));

  const ahead = fetchEach(fetched, fetchAhead, wait);
  for (const name of fetched.sort(gamesLast)) {
    try {
      runPart(fileOf(name) as string);
    } catch (error) {
      reportError(error);
    }
  }
  return ahead;
}

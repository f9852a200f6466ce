// A deploy may delete this build's parts. The loader that came with it then takes over, and loads from its own.
import { ADDRESS, beside } from './address.js';
import { loaders, type Load } from './loaders.js';

/** The build fills this in: a hash of the names of all its parts. */
declare const BUILD: string;

/** A build may return after a rollback. The pause keeps two from taking turns on a host that serves both. */
const RETURN_AFTER_MS = 60_000;

/** Makes this the page's loader. Returns false if its build has one at work already, and it should do nothing. */
export function takeOver(load: Load): boolean {
  const isTooSoon = Date.now() < (loaders.tookOverAt.get(BUILD) ?? 0) + RETURN_AFTER_MS;
  if (loaders.build === BUILD || isTooSoon) return false;
  Object.assign(loaders, { build: BUILD, load });
  loaders.tookOverAt.set(BUILD, Date.now());
  return true;
}

/** The loader that has taken over from this one. */
export const successor = (): Load | undefined => (loaders.build === BUILD ? undefined : loaders.load);

let looking: Promise<unknown> | undefined;

/** Runs the loader that the host has now, which takes over if it is of another build. Never rejects. */
export function lookForSuccessor(): Promise<unknown> {
  const ignore = () => undefined;
  // No cache has seen this address.
  return (looking ??= import(beside(`arcade.js?at=${Date.now()}`)).catch(ignore).then(() => {
    looking = undefined;
    // Replaces this loader in the HTTP cache, so that the next visit starts with the new one.
    if (successor() && ADDRESS) fetch(ADDRESS, { cache: 'reload' }).catch(ignore);
  }));
}

import { isFetchedSkin } from '../../session/skin-names.js';
import { pageWide } from '../page-wide.js';
import { onDemand, type Part } from '../parts/part.js';
import { fetchSkin } from './fetch.js';
import { skins } from './registry.js';

const fetches = pageWide('skin fetches', new Map<string, Pick<Part<unknown>, 'load'>>());

/** Returns a function that has a skin fetched, unless it is here. It tells of a failure once, and keeps trying. */
export function skinSupply(onError: (name: string) => void): (name: unknown) => void {
  let asked: unknown;
  return (name) => {
    const isNew = name !== asked;
    asked = name;
    if (!isNew || !isFetchedSkin(name) || skins.byName.has(name)) return;
    const part = fetches.get(name) ?? onDemand(() => fetchSkin(name));
    fetches.set(name, part);
    part.load().catch(() => onError(name));
  };
}

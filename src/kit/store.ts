import { readOptions, sameValue, type Schema } from '../logic/core/options.js';
import { isObject, type GameRecord } from '../logic/core/record.js';

const STORE_FORMAT = 1;

/** What `persist` keeps for one tag and key, as JSON in `localStorage`. */
export interface Store {
  readonly format: typeof STORE_FORMAT;
  /** The best score for each set of rule options, by `bestKey`. */
  readonly best: Record<string, number>;
  muted: boolean;
  /** The unfinished game. */
  saved: GameRecord | null;
}

export const storeName = (tag: string, key: string): string => `arcade-elements:${tag}:${key}`;

/** Throws where the text is damaged or comes from a newer version. */
export function parseStore(text: string | null): Store {
  if (text === null) return { format: STORE_FORMAT, best: {}, muted: false, saved: null };
  const store: unknown = JSON.parse(text);
  if (isObject(store) && Number(store.format) > STORE_FORMAT) throw new Error('it has a newer format');
  const sound =
    isObject(store) &&
    store.format === STORE_FORMAT &&
    isObject(store.best) &&
    Object.values(store.best).every(Number.isFinite) &&
    typeof store.muted === 'boolean' &&
    (store.saved === null || isObject(store.saved));
  if (!sound) throw new Error('it has the wrong shape');
  return store as unknown as Store;
}

/** The rule set and the options that differ from its defaults, so that an option added later leaves old keys as they are. */
export function bestKey(schema: Schema, options: Readonly<Record<string, unknown>>): string {
  const defaults = readOptions(schema, { rules: options.rules });
  const differing = Object.keys(options).filter((name) => name === 'rules' || !sameValue(options[name], defaults[name]));
  return JSON.stringify(Object.fromEntries(differing.sort().map((name) => [name, options[name]])));
}

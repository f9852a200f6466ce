import type { Loose } from './options.js';

/**
 * The layers of options that lie over the page's own, from the lowest to the highest. A higher one wins.
 * - `level`: the level that is being played.
 * - `link`: the game that a friend's link leads to.
 * - `server`: a score server's dealer.
 */
export const LAYERS = ['level', 'link', 'server'] as const;

export type LayerName = (typeof LAYERS)[number];

export type Layers = Partial<Record<LayerName, Loose>>;

/** What the options come to. */
export interface OptionsPreview {
  /** Every rule option's value. */
  readonly rules: Loose;
  /** Every other option's value. */
  readonly settings: Loose;
  /** The names that the page or a layer has set. */
  readonly given: readonly string[];
  /** The rule options that are left for the visitor to pick. */
  readonly pickable: readonly string[];
}

/** The page's inputs with the layers over them, up to and including `top`. A null in a layer sets nothing. */
export function flatten(page: Loose, layers: Layers, top: LayerName = LAYERS[LAYERS.length - 1]): Loose {
  const tables = [page, ...LAYERS.slice(0, LAYERS.indexOf(top) + 1).map((name) => layers[name] ?? {})];
  return Object.fromEntries(tables.flatMap(Object.entries).filter(([, input]) => input != null));
}

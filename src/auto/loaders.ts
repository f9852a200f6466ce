import { pageWide } from '../kit/page-wide.js';

export type Load = (names: string[]) => unknown;

/** Loaders of different builds meet here, so a later one may only add to it. */
interface Loaders {
  /** The build that loads what the page needs from now on, and its way to do that. */
  build?: string;
  load?: Load;
  readonly tookOverAt: Map<string, number>;
  /** The build has every copy of Lit keep its Trusted Types policy here. */
  litPolicy?: unknown;
}

export const loaders = pageWide<Loaders>('loaders', { tookOverAt: new Map() });

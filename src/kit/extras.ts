import * as rarelyUsed from './rarely-used.js';

export type Extras = typeof rarelyUsed;

/** The loader's build has `extras-on-demand.ts` in this file's place, where they may be missing until `onLoad`, or fail to come. */
export const getExtras: (onLoad: () => void, onFail: () => void) => Extras | undefined = () => rarelyUsed;

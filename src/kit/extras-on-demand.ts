import type { Extras, getExtras as builtIn } from './extras.js';

let extras: Extras | undefined;

/** Stands in for `extras.ts` in the loader's build. After a failed fetch, the next call tries again. */
export const getExtras: typeof builtIn = (onLoad, onFail) => {
  if (!extras) {
    import('./rarely-used.js').then((loaded) => {
      extras = loaded;
      onLoad();
    }, onFail);
  }
  return extras;
};

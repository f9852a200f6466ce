import type { FeatureSource } from '../../session/features.js';
import type { KitParts } from './all-built-in.js';

/** Gives a session its optional features from the kit's parts. It waits for each only until that has failed once. */
export function featureSource(parts: KitParts, onArrival: () => void, onFail: (name: string) => void): FeatureSource {
  let waiting: Promise<unknown> | undefined;
  return {
    get: (name) => parts[name].get(onArrival) as never,
    wait(names) {
      const missing = names.filter((name) => !parts[name].hasFailed && !parts[name].get());
      if (missing.length === 0) return undefined;
      return (waiting ??= Promise.all(missing.map((name) => parts[name].load().catch(() => onFail(name)))).then(() => {
        waiting = undefined;
        onArrival();
      }));
    },
  };
}

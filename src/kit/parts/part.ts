/** A module that is either built in, or fetched when it is first wanted. */
export interface Part<Module> {
  /** Undefined until it is here. Asking has it fetched, and then `onLoad` is called. */
  get(onLoad?: () => void): Module | undefined;
  /** Fetches it, also straight after a failure. Rejects if it cannot be had. */
  load(): Promise<Module>;
}

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

export const builtIn = <Module>(module: Module): Part<Module> => ({ get: () => module, load: async () => module });

/** Resolves once the module is here, after as many retries as that takes. */
export const arrivalOf = (part: Part<unknown>): Promise<void> =>
  new Promise((resolve) => part.get(resolve) && resolve());

/** A fetch that fails is tried again at doubling intervals, with nobody asking. */
export function onDemand<Module>(fetch: () => Promise<Module>): Part<Module> {
  const listeners = new Set<(() => void) | undefined>();
  let module: Module | undefined;
  let loading: Promise<Module> | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let wait = FIRST_RETRY_MS;

  function arrive(fetched: Module): Module {
    module = fetched;
    for (const listener of listeners) listener?.();
    listeners.clear();
    return fetched;
  }

  function fail(error: unknown): never {
    loading = undefined;
    clearTimeout(retry);
    retry = setTimeout(loadQuietly, wait);
    wait = Math.min(2 * wait, LONGEST_RETRY_MS);
    throw error;
  }

  const loadQuietly = () => void part.load().catch(() => undefined);
  const part = {
    load: (): Promise<Module> => (loading ??= fetch().then(arrive, fail)),
    get(onLoad?: () => void) {
      if (!module) listeners.add(onLoad);
      if (!loading && !retry) loadQuietly();
      return module;
    },
  };
  return part;
}

/** A function that gives a module once it is here. The first call has it fetched. */
export const lazy = <Module>(fetch: () => Promise<Module>): (() => Module | undefined) => onDemand(fetch).get;

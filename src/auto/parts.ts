/** The build fills these in: a hash of all parts, and the parts that each one needs. */
declare const VERSION: string;
declare const NEEDS: Record<string, string[] | undefined>;

type Factory = (...needs: unknown[]) => void;

const fetched = new Map<string, Promise<[string[], Factory]>>();
const started = new Map<string, object>();
let failures = 0;

/**
 * A browser remembers a module that failed to load, and all that import it. So the parts do not import each other:
 * each one's export lists what it needs, and a part that failed is asked for under another address.
 */
function fetchPart(name: string): Promise<[string[], Factory]> {
  const part =
    fetched.get(name) ??
    import(new URL(`${name}.js?${VERSION}${failures || ''}`, import.meta.url).href).then(
      (module) => module.default,
      (error) => {
        failures++;
        fetched.delete(name);
        throw error;
      },
    );
  fetched.set(name, part);
  return part;
}

const require = ([name]: string[], resolve: () => void, reject: () => void) =>
  load(name.slice(2)).then(resolve, reject);

/** Fetches a part and all that it needs at once, and runs it once they and `first` are there. */
export async function load(name: string, first?: Promise<unknown>): Promise<object> {
  const own = NEEDS[name] ?? [];
  const [[needs, factory]] = await Promise.all([fetchPart(name), first, ...own.map((need) => load(need))]);
  if (!started.has(name)) {
    const exports = {};
    started.set(name, exports);
    factory(...needs.map((need) => ({ exports, require })[need] ?? started.get(need.slice(2))));
  }
  return started.get(name) as object;
}

// Fetches and runs the parts of this loader's own build. A part's file is `<name>.<hash>.js`.
import { ADDRESS, beside } from './address.js';

/** The build fills this in: for each part that the loader asks for, its hash and then the parts that it needs, parted by spaces. */
declare const FILES: Record<string, string | undefined>;

type Definition = [needs: string[], factory: (...needs: unknown[]) => void];

const fetches = new Map<string, Promise<Definition>>();
const failed = new Set<string>();
const definitions = new Map<string, Definition>();
const started = new Map<string, object>();

/** The file of a tag, board, feature or language pack, and then all that it needs. Empty where this build has none. */
export function filesOf(name: string): string[] {
  const [hash, ...needs] = FILES[name]?.split(' ') ?? [];
  return hash ? [`${name}.${hash}`, ...needs.flatMap(filesOf)] : [];
}

export const isPart = (name: string): boolean => name in FILES;

/**
 * A browser remembers a module that failed to load, and all that import it. So the parts do not import each other:
 * each one's export lists what it needs, and a part that failed is asked for under another address.
 */
export function fetchFile(file: string): Promise<Definition> {
  const fetching =
    fetches.get(file) ??
    import(beside(`${file}.js${failed.has(file) ? `?${Date.now()}` : ''}`)).then(
      (module) => (definitions.set(file, module.default), module.default),
      (error) => {
        failed.add(file);
        fetches.delete(file);
        throw error;
      },
    );
  fetches.set(file, fetching);
  return fetching;
}

/**
 * No browser waits for a download before it prints, and only this request has the page wait. A strict content policy
 * refuses to run its text, and then this throws.
 */
export function fetchFileNow(file: string): void {
  if (definitions.has(file)) return;
  const request = new XMLHttpRequest();
  request.open('GET', new URL(`${file}.js`, ADDRESS), false);
  request.send();
  definitions.set(file, Function(`'use strict'${request.response.replace(/export{(\S+).*/, 'return $1')}`)());
}

/** A part names another by its relative path. */
const fileAt = (path: string) => path.replace('./', '');

async function fetchWithNeeds(path: string): Promise<unknown> {
  const [needs] = await fetchFile(fileAt(path));
  return Promise.all(needs.filter((need) => need !== fileAt(need)).map(fetchWithNeeds));
}

/** What `import()` in a part has become. */
function require([path]: string[], resolve: (exports: object) => void, reject: () => void): void {
  fetchWithNeeds(path)
    .then(() => runFile(fileAt(path)))
    .then(resolve, reject);
}

/** Runs a file that has been fetched, once, after all that it needs. Returns its exports. */
export function runFile(file: string): object {
  if (!started.has(file)) {
    const [needs, factory] = definitions.get(file) as Definition;
    const exports = {};
    started.set(file, exports);
    factory(...needs.map((need) => ({ exports, require })[need] ?? runFile(fileAt(need))));
  }
  return started.get(file) as object;
}

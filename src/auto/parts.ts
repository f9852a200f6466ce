// Fetches and runs the parts of this loader's own build. A part's file is `<name>.<hash>.js`.
import { withOnePolicy } from './handover.js';

/** The build fills this in: by each file's stem, the files that it needs at once, and those that it imports later. */
declare const FILES: Record<string, { needs?: string[]; later?: string[] }>;

type Factory = (...needs: unknown[]) => void;

const fetches = new Map<string, Promise<unknown>>();
const failed = new Set<string>();
const definitions = new Map<string, [needs: string[], factory: Factory]>();
const started = new Map<string, object>();

/** The file of a tag or a language pack, if this build has one. */
export const fileOf = (name: string): string | undefined =>
  Object.keys(FILES).find((file) => file.startsWith(`${name}.`));

/**
 * A browser remembers a module that failed to load, and all that import it. So the parts do not import each other:
 * each one's export lists what it needs, and a part that failed is asked for under another address.
 */
function fetchFile(file: string): Promise<unknown> {
  const address = new URL(`${file}.js${failed.has(file) ? `?${Date.now()}` : ''}`, import.meta.url);
  const fetching =
    fetches.get(file) ??
    import(address.href).then(
      (module) => definitions.set(file, module.default),
      (error) => {
        failed.add(file);
        fetches.delete(file);
        throw error;
      },
    );
  fetches.set(file, fetching);
  return fetching;
}

/** Fetches a file and all that it needs, at once. */
export const fetchPart = (file: string): Promise<unknown> =>
  Promise.all([fetchFile(file), ...(FILES[file].needs ?? []).map(fetchPart)]);

/** Fetches what a file would import on demand, since a deploy may have deleted that by the time it is wanted. */
export function fetchAhead(file: string): Promise<unknown> {
  const { needs = [], later = [] } = FILES[file];
  return Promise.all([...later.map(fetchPart), ...needs.map(fetchAhead)]);
}

/** A part names another by its relative path. */
const fileAt = (path: string) => path.replace('./', '');

/** What `import()` in a part has become. */
function require([path]: string[], resolve: (exports: object) => void, reject: () => void): void {
  fetchPart(fileAt(path))
    .then(() => runPart(fileAt(path)))
    .then(resolve, reject);
}

/** Runs a file that has been fetched, once, after all that it needs. Returns its exports. */
export function runPart(file: string): object {
  if (!started.has(file)) {
    const [needs, factory] = definitions.get(file) as [string[], Factory];
    const exports = {};
    started.set(file, exports);
    const given = needs.map((need) => ({ exports, require })[need] ?? runPart(fileAt(need)));
    withOnePolicy(() => factory(...given));
  }
  return started.get(file) as object;
}

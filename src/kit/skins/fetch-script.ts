/** Null where this script runs as a module. */
const own = document.currentScript as HTMLScriptElement | null;

const asked = new Set<string>();

/**
 * Runs `skins/<name>.js` from beside this script. Trusted Types allow only `import()`, but from disk or from an origin
 * that sends no CORS header, only a plain script works.
 */
export function fetchSkin(name: string): Promise<unknown> {
  // A browser remembers a module that failed to load, so a retry has another address.
  const path = `./skins/${name}.js${asked.has(name) ? `?${Date.now()}` : ''}`;
  asked.add(name);
  if (!own || own.src.startsWith(`${origin}/`)) return import(path);
  return new Promise((onload, onerror) => {
    const script = Object.assign(document.createElement('script'), { nonce: own.nonce, onload, onerror });
    script.src = new URL(path, own.src).href;
    // Once it has been in the document it runs, and the page is left as it was.
    document.head.appendChild(script).remove();
  });
}

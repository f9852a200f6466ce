/** Null where this script runs as a module. */
const own = document.currentScript as HTMLScriptElement | null;

/** Runs `skins/<name>.js` from beside this script, in the same way. A plain script works from disk and from any origin. */
export function fetchSkin(name: string): Promise<unknown> {
  const path = `./skins/${name}.js`;
  if (!own) return import(path);
  return new Promise((onload, onerror) => {
    const script = Object.assign(document.createElement('script'), { nonce: own.nonce, onload, onerror });
    script.src = new URL(path, own.src).href;
    // Once it has been in the document it runs, and the page is left as it was.
    document.head.appendChild(script).remove();
  });
}

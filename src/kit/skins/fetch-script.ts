const { src, nonce } = (document.currentScript ?? {}) as Partial<HTMLScriptElement>;

/** Runs `skins/<name>.js` from beside this script. Unlike a module, that works from disk and from any origin. */
export const fetchSkin = (name: string): Promise<unknown> =>
  new Promise((onload, onerror) => {
    const script = Object.assign(document.createElement('script'), { nonce, onload, onerror });
    script.src = new URL(`skins/${name}.js`, src).href;
    // Once it has been in the document it runs, and the page is left as it was.
    document.head.appendChild(script).remove();
  });

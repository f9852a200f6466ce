import { pageWide } from '../page-wide.js';

const { src, nonce } = (document.currentScript ?? {}) as Partial<HTMLScriptElement>;

/** Runs `skins/<name>.js` from beside this script. Unlike a module, that works from disk and from any origin. */
export const fetchSkin = (name: string): Promise<unknown> =>
  new Promise((onload, onerror) => {
    const script = Object.assign(document.createElement('script'), { nonce, onload, onerror });
    // The kit's script has no element when `kit.module.js` imports it, so that file leaves its own address.
    script.src = new URL(`skins/${name}.js`, src ?? pageWide('kit-address', undefined)).href;
    // Once it has been in the document it runs, and the page is left as it was.
    document.head.appendChild(script).remove();
  });

// Where the loader came from. A plain script cannot say `import.meta`, and a module has no `currentScript`.

/** A page's `<img name="currentScript">` would stand in for the real one. */
const plainScript = document.currentScript instanceof HTMLScriptElement ? document.currentScript : null;

/** Undefined where only another module imports the loader. */
export const ADDRESS = (plainScript ?? document.querySelector<HTMLScriptElement>('script[src*="arcade.js"]'))?.src;

/** What to import a file by that is beside the loader. A plain script from another origin cannot use a relative address. */
export const beside = (file: string): string => (plainScript ? `${new URL(file, ADDRESS)}` : `./${file}`);

import { pageWide } from './page-wide.js';

let give: (kit: object) => void = () => undefined;
const promise = new Promise<object>((resolve) => (give = resolve));

/** Where the part that holds the kit's public names meets the loader's `kit.js`, which exports them. */
export const authorKit = pageWide('author-kit', { promise, give });

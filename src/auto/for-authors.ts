// `dist/auto/kit.js`, which an import map gives an author's game in place of the kit's two entries. The build adds the loader and the exports.
import { authorKit } from '../kit/author-kit.js';
import { featuresInMarkup } from '../kit/parts/in-markup.js';
import { loaders } from './loaders.js';

/** The build fills this in. */
declare const WIDGETS: string[];

const asked = new Set<string>();

/** The loader does not know an author's tag, so it would leave that game's widgets until they were seen. */
function askWithWidgets(...names: string[]): void {
  const fresh = [...WIDGETS.filter((tag) => !asked.has(tag) && document.querySelector(tag)), ...names];
  for (const name of fresh) asked.add(name);
  if (fresh.length > 0) loaders.load?.(fresh);
}

askWithWidgets(...featuresInMarkup(), 'author');
new MutationObserver(() => askWithWidgets()).observe(document, { childList: true, subtree: true });

export const kit = await authorKit.promise;

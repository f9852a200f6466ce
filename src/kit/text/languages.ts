import { pageWide } from '../page-wide.js';
import type { Catalog } from './messages.js';

/** One language's messages: `common` for the frame of every game, and the rest by tag. */
export type Pack = Readonly<Record<string, Partial<Catalog>>>;

interface Languages extends EventTarget {
  readonly packs: Map<string, Pack>;
  /** The loader's way to get the pack for a language tag. */
  fetchFor?: (tag: string) => unknown;
}

/** Shared by every script on the page, in whatever order they load. It fires `change` when a pack is added. */
export const languages = pageWide<Languages>('languages', Object.assign(new EventTarget(), { packs: new Map() }));

/** A `lang` as people write it, made regular. One that is no language tag is English. */
export function canonical(tag: string): string {
  try {
    // HTML allows a spoken variety after the language, as in `zh-cmn-Hans`, and `Intl` does not.
    return Intl.getCanonicalLocales(
      tag
        .trim()
        .replaceAll('_', '-')
        .replace(/(?<=^\w+)-[a-z]{3}\b/i, ''),
    )[0];
  } catch {
    return 'en';
  }
}

/** The codes whose messages suit a canonical tag, the nearest first. */
export function codesFor(tag: string): string[] {
  const [base] = tag.split('-');
  // Only in Chinese does a region decide the script, and asking is slow.
  return base === 'zh' && tag !== base ? [tag, `zh-${new Intl.Locale(tag).maximize().script}`, base] : [tag, base];
}

function mergePack(tag: string, pack: Pack, isDefault: boolean): void {
  const merged = { ...languages.packs.get(tag) };
  for (const [name, catalog] of Object.entries(pack))
    merged[name] = isDefault ? { ...catalog, ...merged[name] } : { ...merged[name], ...catalog };
  languages.packs.set(tag, merged);
  languages.dispatchEvent(new Event('change'));
}

/** Gives every game and widget on the page these messages in a language. They outrank any that it already has. */
export function addLanguage(code: string, pack: Pack): void {
  const [tag] = Intl.getCanonicalLocales(code.replaceAll('_', '-'));
  for (const [name, catalog] of Object.entries(pack)) {
    if (Object(catalog) !== catalog)
      throw new TypeError(`addLanguage: "${name}" must hold the messages of a tag, or of "common"`);
  }
  mergePack(tag, pack, false);
}

/** Adds messages that come with a script. The page's own outrank them, whichever came first. */
export const addDefaults = (tag: string, pack: Pack): void => mergePack(tag, pack, true);

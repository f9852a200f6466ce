import type { Schema } from '../../logic/core/options.js';
import type { Loose } from '../../session/options.js';

interface Needs {
  /** The game's settings, of which some hold the URLs of pictures. */
  readonly declared: Schema;
  settings(): Loose;
  onLoad(): void;
  onError(url: string): void;
}

/** Loads a game's pictures. They are never read back, so any origin will do. */
export function imageLoader({ declared, settings, onLoad, onError }: Needs) {
  /** Null while it loads, and undefined if it has failed. */
  const images = new Map<unknown, HTMLImageElement | null | undefined>();
  const names = Object.keys(declared).filter((name) => declared[name].isImage);

  function load(url: unknown): HTMLImageElement | null | undefined {
    if (!url || images.has(url)) return images.get(url);
    const image = new Image();
    const keep = (loaded?: HTMLImageElement) => {
      images.set(url, loaded);
      onLoad();
    };
    images.set(url, null);
    image.onload = () => keep(image);
    image.onerror = () => {
      onError(String(url));
      keep();
    };
    image.src = String(url);
    return null;
  }

  return {
    fetchAhead: (): void => names.flatMap((name) => settings()[name]).forEach(load),

    /** Where the page's picture has failed, the game's own stands in. */
    get(url: string | null | undefined): HTMLImageElement | null {
      const image = load(url);
      const own = url && image === undefined && declared[names.find((name) => settings()[name] === url) ?? '']?.default;
      return image ?? (typeof own === 'string' ? load(own) : null) ?? null;
    },
  };
}

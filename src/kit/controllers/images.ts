import { quote } from '../../logic/core/errors.js';
import type { Cabinet } from '../cabinet.js';

/** Loads the host's images. They are only drawn, never read back, so any origin will do. */
export class Images {
  readonly #cabinet: Cabinet;
  readonly #images = new Map<string, HTMLImageElement | null>();

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  get(url: string | null | undefined): HTMLImageElement | null {
    if (!url) return null;
    if (!this.#images.has(url)) this.#load(url);
    return this.#images.get(url) ?? null;
  }

  #load(url: string): void {
    const image = new Image();
    this.#images.set(url, null);
    image.onload = () => {
      this.#images.set(url, image);
      this.#cabinet.canvas.forgetSprites();
    };
    image.onerror = () => this.#cabinet.emitter.report('image-failed', `The image ${quote(url)} did not load, so the drawn look stays`);
    image.src = url;
  }
}

import { html } from 'lit';
import { ref, type Ref } from '../ref.js';
import { colorNames, declareColors, probeStyle, type Colors } from '../theme-colors.js';
import { whileConnected, windowOf, type Host } from './connection.js';

/**
 * Brings the theme to the canvas, with no polling. Each colour sits on a hidden probe, where the browser resolves any
 * CSS colour and a transition tells of a change. A hidden word changes its size with the font.
 */
export class Palette {
  colors: Record<string, string> = {};
  font = '';
  readonly probes: unknown;
  /** Declares each of the game's colours as `--_<name>`, for the probes and the game's styles. */
  readonly declarations: string;
  readonly #probes: [name: string, probe: Ref][];
  readonly #word: Ref = {};
  readonly #repaint: () => void;
  #observer?: ResizeObserver;
  #wordWidth?: number;
  #fontChanges = 0;
  #stale = true;
  #seen = '';

  constructor(host: Host, defaults: Colors, repaint: () => void) {
    this.#repaint = repaint;
    this.declarations = declareColors(defaults);
    this.#probes = colorNames(defaults).map((name) => [name, {}]);
    const probes = this.#probes.map(
      ([name, probe]) => html`<i ${ref(probe)} .style=${probeStyle(name)} @transitionend=${this.invalidate}></i>`,
    );
    this.probes = html`${probes}<b ${ref(this.#word)}></b>`;
    host.addController(this);
    whileConnected(host, (listen, { document }) => {
      // Part of a font may arrive for letters that the word does not have.
      listen(document.fonts, 'loadingdone', () => this.#fontChanged());
      return () => {
        this.#observer?.disconnect();
        this.#observer = undefined;
      };
    });
  }

  hostUpdated(): void {
    const word = this.#word.value;
    if (this.#observer || !word?.isConnected) return;
    this.#observer = new (windowOf(word).ResizeObserver)(([{ contentRect }]) => {
      if (contentRect.width !== (this.#wordWidth ?? contentRect.width)) this.#fontChanged();
      this.#wordWidth = contentRect.width;
    });
    this.#observer.observe(word);
  }

  readonly invalidate = (): void => {
    this.#stale = true;
    this.#repaint();
  };

  /** Reads the probes if they may have changed, and says whether they did. */
  read(): boolean {
    if (!this.#stale) return false;
    const before = this.#seen;
    for (const [name, probe] of this.#probes) {
      const { floodColor, fontFamily } = getComputedStyle(probe.value as Element);
      this.colors[name] = floodColor;
      this.font = fontFamily;
    }
    this.#stale = false;
    this.#seen = JSON.stringify([this.colors, this.font, this.#fontChanges]);
    return this.#seen !== before;
  }

  #fontChanged(): void {
    this.#fontChanges++;
    this.invalidate();
  }
}

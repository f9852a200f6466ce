import { html } from 'lit';
import type { Cabinet } from '../cabinet.js';

const kitColors = ['surface', 'text', 'accent', 'danger'] as const;
export type KitColor = (typeof kitColors)[number];

/**
 * Brings the theme to the canvas. Each colour sits on a hidden probe, where the browser resolves any CSS colour,
 * and a transition on the probe tells of a change without any polling.
 */
export class Palette {
  colors: Record<string, string> = {};
  font = '';
  readonly #cabinet: Cabinet;
  #probes?: unknown;
  #stale = true;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  get probes(): unknown {
    const probe = (name: string, color: string) => html`<i id="color-${name}" .style=${`color:${color}`}></i>`;
    return (this.#probes ??= html`
      <div class="probes" @transitionend=${() => this.invalidate()}>
        ${kitColors.map((name) => probe(name, `var(--_${name})`))}
        ${Object.entries(this.#cabinet.definition.colors).map(([name, fallback]) => probe(name, `var(--arcade-${name},${fallback})`))}
      </div>
    `);
  }

  invalidate(): void {
    this.#stale = true;
    this.#cabinet.loop.repaint();
  }

  /** Reads the probes if they may have changed, and says whether they did. */
  read(): boolean {
    if (!this.#stale) return false;
    const before = JSON.stringify([this.colors, this.font]);
    for (const probe of this.#cabinet.find('.probes')?.children ?? []) {
      const { color, fontFamily } = getComputedStyle(probe);
      this.colors[probe.id.slice('color-'.length)] = color;
      this.font = fontFamily;
    }
    this.#stale = false;
    return JSON.stringify([this.colors, this.font]) !== before;
  }
}

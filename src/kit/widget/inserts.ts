import { html, render } from 'lit';

/** What a widget puts in its game's slots. Each has a shadow root, out of reach of the page's styles. */
export class Inserts {
  readonly #elements = new Map<string, HTMLElement>();
  readonly #game: () => Element | undefined;
  readonly #adoptStyles: (root: ShadowRoot) => void;

  constructor(game: () => Element | undefined, adoptStyles: (root: ShadowRoot) => void) {
    this.#game = game;
    this.#adoptStyles = adoptStyles;
  }

  /** A figure on the scoreboard. */
  stat(figure?: { label: string; value: string }): void {
    this.#show('stat', figure && html`<dl class="figure"><dt>${figure.label}</dt><dd>${figure.value}</dd></dl>`);
  }

  /** Something on the start and end screens. With `onPrimary`, it takes Enter and the accent from Play again. */
  extra(content: unknown, onPrimary?: () => void): void {
    const element = this.#show('extra', content);
    element?.toggleAttribute('data-primary', !!onPrimary);
    if (element) element.onclick = onPrimary ?? null;
  }

  clear(): void {
    for (const slot of this.#elements.keys()) this.#show(slot, undefined);
  }

  #show(slot: string, content: unknown): HTMLElement | undefined {
    const game = this.#game();
    let element = this.#elements.get(slot);
    if (!game || !content) {
      this.#elements.delete(slot);
      return void element?.remove();
    }
    if (!element) {
      element = Object.assign(game.ownerDocument.createElement('div'), { slot });
      this.#adoptStyles(element.attachShadow({ mode: 'open' }));
      this.#elements.set(slot, element);
    }
    if (!element.parentNode) game[slot === 'stat' ? 'append' : 'prepend'](element);
    render(content, element.shadowRoot as ShadowRoot);
    return element;
  }
}

import { html, render } from 'lit';

type Kind = 'stat' | 'start' | 'extra' | 'notice' | 'help';

/** What a widget puts in its game's slots. Each has a shadow root, out of reach of the page's styles. */
export class Inserts {
  readonly #elements = new Map<Kind, HTMLElement>();
  readonly #game: () => Element | undefined;
  readonly #adoptStyles: (root: ShadowRoot) => void;

  constructor(game: () => Element | undefined, adoptStyles: (root: ShadowRoot) => void) {
    this.#game = game;
    this.#adoptStyles = adoptStyles;
  }

  /** A figure on the scoreboard. */
  stat(figure?: { label: string; value: string }): void {
    this.#show(
      'stat',
      figure &&
        html`<dl class="figure"><dt>${figure.label}</dt><dd .style=${`--_length:${figure.value.length}`}>${figure.value}</dd></dl>`,
    );
  }

  /** Takes the place of the start screen. */
  start(content: unknown): void {
    this.#show('start', content);
  }

  /** Something on the start and end screens. With `onPrimary`, it becomes the main button in place of Play again. */
  extra(content: unknown, onPrimary?: (event: Event) => unknown): void {
    const element = this.#show('extra', content);
    element?.toggleAttribute('data-primary', !!onPrimary);
    if (element) element.onclick = onPrimary ?? null;
  }

  /** Something that the visitor must know, and so is on the pause screen too. */
  notice(content: unknown): void {
    this.#show('notice', content)?.toggleAttribute('data-notice', true);
  }

  /** Words for How to play, which stays in reach when the page's own have scrolled away, or in full screen. */
  help(words?: string): void {
    this.#show('help', words?.trim() && html`<p dir="auto"><b>${words}</b></p>`);
  }

  clear(): void {
    for (const kind of this.#elements.keys()) this.#show(kind, undefined);
  }

  #show(kind: Kind, content: unknown): HTMLElement | undefined {
    const slot = kind === 'notice' ? 'extra' : kind;
    const game = this.#game();
    let element = this.#elements.get(kind);
    if (!game || !content) {
      this.#elements.delete(kind);
      return void element?.remove();
    }
    if (!element) {
      element = Object.assign(game.ownerDocument.createElement('div'), { slot });
      element.attachShadow({ mode: 'open' });
      this.#elements.set(kind, element);
    }
    if (!element.parentNode) game[slot === 'stat' ? 'append' : 'prepend'](element);
    this.#adoptStyles(element.shadowRoot as ShadowRoot);
    render(content, element.shadowRoot as ShadowRoot);
    return element;
  }
}

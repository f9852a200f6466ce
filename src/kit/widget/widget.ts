import {
  LitElement,
  html,
  type CSSResult,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { GameRecord } from '../../logic/core/record.js';
import type { ErrorCode } from '../../session/events.js';
import type { Listen } from '../controllers/connection.js';
import { Locale } from '../controllers/locale.js';
import { emit } from '../emit.js';
import { SkinWearer } from '../skins/wearer.js';
import { adoptStyles } from '../styles-in-document.js';
import type { Catalog, Catalogs } from '../text/messages.js';
import type { Source } from '../text/translator.js';
import { GameLink, hear, type LinkedGame } from './game-link.js';
import { Inserts } from './inserts.js';

declare global {
  /** Each widget that is imported adds its tag and its events. */
  interface ArcadeWidgets {}
}

/** What all widgets share: a game, which they know only by its public contract, and its theme and language. */
export abstract class Widget<Text extends string> extends LitElement {
  static override properties: PropertyDeclarations = { for: { reflect: true }, messages: { attribute: false } };

  /** The `id` of the game. Without it, the game is the one inside, else the one around, else the nearest before. */
  declare for?: string | null;
  /** Overrides any text, or adds a language. */
  declare messages?: Partial<Catalog<Text>> | null;

  /** @internal */
  protected readonly locale: Locale;
  /** @internal */
  protected readonly link: GameLink = new GameLink(this, (game, listen) => {
    const observer = new MutationObserver(() => this.requestUpdate());
    observer.observe(game, { attributes: true });
    hear(game, listen, ['game-change'], () => this.requestUpdate());
    const undo = this.follow(game, listen);
    return () => {
      observer.disconnect();
      this.inserts.clear();
      undo?.();
    };
  });
  /** @internal */
  protected readonly inserts: Inserts = new Inserts(
    () => this.link.game,
    (root) => this.#adoptStylesIn(root),
  );
  readonly #wearer = new SkinWearer(this, () => this.requestUpdate());

  constructor(tag: string, messages: Partial<Catalogs>, ...borrowed: Source[]) {
    super();
    this.locale = new Locale(this, [[tag, messages], ...borrowed], () => this.requestUpdate());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#adoptStylesIn(this.renderRoot as ShadowRoot);
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    if (name === 'for') queueMicrotask(this.link.find);
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('messages')) this.locale.override(this.messages);
    this.#wearer.wear(this.link.game?.skin);
  }

  /** @internal The widget has found its game. May return a function that undoes what it did to it. */
  protected abstract follow(game: LinkedGame, listen: Listen): (() => void) | undefined;

  #adoptStylesIn(root: ShadowRoot): void {
    adoptStyles(root, (this.constructor as typeof LitElement).elementStyles as CSSResult[]);
    this.#wearer.dress(root);
  }

  /** @internal Plays a record back in the game, where the visitor can see it. */
  protected showReplay(record: GameRecord): void {
    const { game } = this.link;
    game?.watch(record);
    game?.scrollIntoView({ block: 'nearest' });
    game?.focus({ preventScroll: true });
  }

  /** @internal Everything that a widget shows goes in here. */
  protected themed(content: unknown): TemplateResult {
    return html`<div class="frame theme-${this.link.game?.theme} ${this.#wearer.isAwaited ? 'awaits-skin' : ''}" lang=${this.locale.language}>${content}</div>`;
  }

  /** @internal The same, for a widget that stands under its game, which may be inside it. */
  protected underGame(content: unknown): TemplateResult {
    return html`<slot class="game"></slot>${this.themed(content)}`;
  }

  /** @internal */
  protected emit(type: string, detail: object): void {
    emit(this, type, detail);
  }

  /** @internal */
  protected readonly report = (code: ErrorCode, message: string): void => {
    console.warn(`<${this.localName}> ${message}`);
    this.emit('game-error', { game: this.link.game?.localName, code, message });
  };
}

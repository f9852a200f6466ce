import type { ReactiveController } from 'lit';
import { flag } from '../../logic/core/option-types.js';
import type { Cabinet } from '../cabinet.js';

/** Takes focus only when asked, keeps it when a screen changes, and notices when it leaves. */
export class Focus implements ReactiveController {
  /** The grid's cursor shows for the keyboard and hides for the pointer. */
  cursorShown = true;
  readonly #cabinet: Cabinet;
  #hadFocus = false;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  /** `:focus-within` would miss the case of a window that is in the background. */
  get #focused(): Element | null {
    const { host } = this.#cabinet;
    const { activeElement } = host.getRootNode() as Document | ShadowRoot;
    return host.shadowRoot?.activeElement ?? (host.contains(activeElement ?? null) ? activeElement : null);
  }

  moveTo(selector?: string, options: FocusOptions = { preventScroll: true }): void {
    const { host } = this.#cabinet;
    const focus = () => this.#cabinet.find(selector ?? '.surface')?.focus(options);
    if (host.hasUpdated && !selector) focus();
    else void host.updateComplete.then(focus);
  }

  showCursor(shown: boolean): void {
    this.cursorShown = shown;
    this.#cabinet.refresh();
  }

  hostConnected(): void {
    this.#cabinet.listen(window, 'blur', () => this.#focused && this.#leave());
  }

  hostUpdate(): void {
    const { host } = this.#cabinet;
    const asked = !host.hasUpdated && flag().parse(host.getAttribute('autofocus') ?? false) && document.activeElement === document.body;
    this.#hadFocus = asked || this.#focused !== null;
  }

  hostUpdated(): void {
    const focused = this.#hadFocus ? this.#focused : undefined;
    if (focused === null || focused?.matches(':disabled, [inert] *') || focused?.checkVisibility() === false) this.moveTo();
  }

  readonly onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    const { host } = this.#cabinet;
    const next = relatedTarget as Node | null;
    if (host.shadowRoot?.contains(next) || host.contains(next)) return;
    this.cursorShown = true;
    // A button that is rendered away loses focus too, but by the next microtask the board has it.
    queueMicrotask(() => (this.#focused && document.hasFocus()) || this.#leave());
  };

  #leave(): void {
    this.#cabinet.letGo();
    this.#cabinet.director.lookAway('blur');
  }
}

import type { ReactiveController } from 'lit';
import { flag } from '../../logic/core/option-types.js';
import { Channel } from '../../session/channel.js';
import { ancestorsToDialog } from '../ancestors.js';
import type { Ref } from '../ref.js';
import { whileConnected, type Host } from './connection.js';

const TAB_STOPS = ':is(a[href], button, input, select, summary, [tabindex]):not([tabindex="-1"], [inert] *)';

/** Takes focus only when asked, keeps it when a screen changes, and notices when it leaves. */
export class Focus implements ReactiveController {
  readonly board: Ref = {};
  readonly onLeave = new Channel();
  /** The focus ring and a grid's cursor show for keys and hide for the pointer. A touch screen waits for a first key. */
  isShown: boolean;
  readonly #host: Host;
  readonly #isTouchScreen: () => boolean;
  #hadFocus = false;

  constructor(host: Host, isTouchScreen: () => boolean) {
    (this.#host = host).addController(this);
    this.#isTouchScreen = isTouchScreen;
    this.isShown = !isTouchScreen();
    whileConnected(host, (listen, window) => {
      listen(window, 'blur', () => this.focused && this.onLeave.publish());
      // A dialog that opens looks for `autofocus` only on what takes the focus itself, and may pick the board anyway.
      const dialog = ancestorsToDialog(host).at(-1);
      if (!dialog) return undefined;
      const observer = new window.MutationObserver(() => (this.#isAutofocus || this.isOnBoard) && this.enter());
      observer.observe(dialog, { attributeFilter: ['open'] });
      return () => observer.disconnect();
    });
  }

  /** `:focus-within` would miss the case of a window that is in the background. */
  get focused(): HTMLElement | null {
    const host = this.#host;
    const { activeElement } = host.getRootNode() as Document | ShadowRoot;
    return (host.shadowRoot?.activeElement ??
      (host.contains(activeElement ?? null) ? activeElement : null)) as HTMLElement | null;
  }

  /** What the host has put on the end screen as the thing to do next. */
  get hostAction(): HTMLElement | null {
    return this.#host.querySelector(':scope > [slot=extra][data-primary]');
  }

  /** The host has put an end screen of its own in place of the built-in one. */
  get hasHostEnd(): boolean {
    return !!this.#host.querySelector(':scope > [slot=over]');
  }

  get isOnBoard(): boolean {
    return this.focused === this.board.value;
  }

  /** A target that cannot take focus yet is given it after the next render. */
  moveTo(target = this.board, options: FocusOptions = { preventScroll: true }): void {
    const focus = () => target.value?.focus(options);
    if (target === this.board) focus();
    if (target !== this.board || !this.isOnBoard) void this.#host.updateComplete.then(focus);
  }

  /**
   * The page gives the board the focus. Only the browser knows whether a key or a pointer led to that.
   * WebKit marks a key on the element that took it, and not on the one that a script focuses next.
   */
  enter(options: FocusOptions = {}): void {
    const hadRing = this.#host.ownerDocument.querySelector(':focus-visible');
    this.moveTo(this.board, options);
    if (this.isOnBoard && !hadRing && !this.focused?.matches(':focus-visible')) this.show(false);
  }

  /** Moves as Tab does, but round and round inside the element. */
  step(by: number): void {
    const host = this.#host;
    const all = [host.shadowRoot as ShadowRoot, host].flatMap((root) => [
      ...root.querySelectorAll<HTMLElement>(TAB_STOPS),
    ]);
    const stops = all.filter((stop) => stop.checkVisibility());
    stops.at((stops.indexOf(this.focused as HTMLElement) + by) % stops.length)?.focus();
  }

  readonly onSlotChange = (): void => this.#host.requestUpdate();

  show(isShown: boolean): void {
    this.isShown = isShown;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const host = this.#host;
    this.#hadFocus = (!host.hasUpdated && this.#isAutofocus && this.#isFocusFree) || this.focused !== null;
  }

  get #isAutofocus(): boolean {
    return flag().parse(this.#host.getAttribute('autofocus') ?? false) !== false;
  }

  /** Nothing has the focus, but what a dialog gave it to while the game was on its way. */
  get #isFocusFree(): boolean {
    const { activeElement, body } = this.#host.ownerDocument;
    const isInDialog = !!ancestorsToDialog(this.#host).at(-1)?.contains(activeElement);
    return activeElement === body || (isInDialog && !activeElement?.matches(':read-write'));
  }

  hostUpdated(): void {
    const focused = this.#hadFocus ? this.focused : undefined;
    if (focused === null || focused?.matches(':disabled, [inert] *') || focused?.checkVisibility() === false) {
      this.board.value?.focus({ preventScroll: true });
    }
  }

  readonly onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    const next = relatedTarget as Node | null;
    if (this.#host.shadowRoot?.contains(next) || this.#host.contains(next)) return;
    // A button that is rendered away loses focus too, but by the next microtask the board has it.
    queueMicrotask(() => {
      if (this.focused && this.#host.ownerDocument.hasFocus()) return;
      if (!this.focused) this.show(!this.#isTouchScreen());
      this.onLeave.publish();
    });
  };
}

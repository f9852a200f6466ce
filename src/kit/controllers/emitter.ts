import type { ReactiveController } from 'lit';
import type { Cabinet } from '../cabinet.js';
import { ancestorsOf } from '../ancestors.js';
import type { ErrorCode } from '../events.js';

/** Dispatches the element's events so that the page cannot miss one. */
export class Emitter implements ReactiveController {
  readonly #cabinet: Cabinet;
  #backlog?: (() => void)[];
  #ancestors: Node[] = [];

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  hostConnected(): void {
    this.#ancestors = ancestorsOf(this.#cabinet.host);
  }

  hostDisconnected(): void {
    queueMicrotask(() => this.#cabinet.host.isConnected || (this.#ancestors = []));
  }

  emit(type: string, detail: object): void {
    const { host, definition } = this.#cabinet;
    // An event that was pending at removal can no longer bubble, so the part of the page that was left hears it separately.
    const formerParent = host.isConnected ? undefined : this.#ancestors.find((node) => node.isConnected);
    const dispatch = () => {
      for (const target of [host, formerParent]) {
        target?.dispatchEvent(new CustomEvent(type, { detail: { game: definition.rules.name, ...detail }, bubbles: true, composed: true }));
      }
    };
    if (!this.#backlog && document.readyState === 'loading') this.#waitForPage();
    if (this.#backlog) this.#backlog.push(dispatch);
    else dispatch();
  }

  report(code: ErrorCode, message: string): void {
    console.warn(`<${this.#cabinet.definition.rules.name}> ${message}`);
    this.emit('game-error', { code, message });
  }

  /** Listeners further down the page do not exist yet. */
  #waitForPage(): void {
    const backlog: (() => void)[] = (this.#backlog = []);
    const release = () => {
      for (const dispatch of backlog) dispatch();
      this.#backlog = undefined;
    };
    // On the window, so that listeners added in the document's own DOMContentLoaded handlers hear them too.
    window.addEventListener('DOMContentLoaded', release, { once: true });
  }
}

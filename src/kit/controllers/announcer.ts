import { html, nothing, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Session } from '../../session/session.js';
import type { Host } from './connection.js';

/** While a clock runs, screen readers get at most one announcement in this time. */
const GAP_MS = 1500;
/** Of a flood, only the latest messages are worth hearing. */
const MOST_MESSAGES = 8;

/** Tells the visitor things: in a live region, in a callout over the board, or as a refusal under it. */
export class Announcer implements ReactiveController {
  refusal = '';
  readonly #host: Host;
  readonly #session: Session;
  #pending: string[] = [];
  #spoken = { text: '' };
  #spokenAt = -GAP_MS;
  #callout?: { text: string };

  constructor(host: Host, session: Session) {
    (this.#host = host).addController(this);
    this.#session = session;
    session.onGame.subscribe(() => {
      this.refusal = '';
      this.#callout = undefined;
      this.#pending = [];
    });
    session.onEvent.subscribe((type) => type === 'game-action' && (this.refusal = ''));
  }

  get liveRegion(): unknown {
    // A new node each time, so that the same words said twice are read twice.
    const words = keyed(this.#spoken, html`<p>${this.#spoken.text}</p>`);
    return html`<div class="unseen" role="status" aria-live="polite">${words}</div>`;
  }

  get calloutTemplate(): unknown {
    const callout = this.#callout;
    if (!callout) return nothing;
    const done = () => this.#callout === callout && this.callout('');
    return keyed(
      callout,
      html`<div class="callout" part="callout" aria-hidden="true" @animationend=${done}>${callout.text}</div>`,
    );
  }

  say(message: string): void {
    if (!message || this.#session.game.player !== 'visitor') return;
    this.#pending = [...this.#pending.filter((earlier) => earlier !== message), message].slice(-MOST_MESSAGES);
    this.#host.requestUpdate();
  }

  callout(text: string): void {
    this.#callout = text ? { text } : undefined;
    this.#host.requestUpdate();
  }

  refuse(message: string): void {
    this.say((this.refusal = message));
  }

  /** Speaks what has gathered, if this is a good moment. While a clock runs, the scoreboard's updates bring the next. */
  hostUpdate(): void {
    const session = this.#session;
    if (this.#pending.length === 0 || session.busy) return;
    if (session.isTicking && performance.now() - this.#spokenAt < GAP_MS) return;
    const sentences = this.#pending.map((message) => (/\p{P}$/u.test(message) ? message : `${message}.`));
    this.#spoken = { text: sentences.join(' ') };
    this.#spokenAt = performance.now();
    this.#pending = [];
  }
}

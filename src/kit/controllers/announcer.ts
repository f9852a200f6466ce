import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { ActionError } from '../../logic/core/errors.js';
import type { Cabinet } from '../cabinet.js';
import { needsTicks } from '../play/ticker.js';

/** While a clock runs, screen readers get at most one announcement in this time. */
const GAP_MS = 1500;
/** Of a flood, only the latest messages are worth hearing. */
const MOST_MESSAGES = 8;

/** Tells the visitor things: in a live region, in a callout over the board, or as a refusal under it. */
export class Announcer {
  refusal = '';
  readonly #cabinet: Cabinet;
  #pending: string[] = [];
  #spoken = { text: '' };
  #spokenAt = -GAP_MS;
  #callout?: { text: string };

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  get liveRegion(): unknown {
    this.release();
    // A new node each time, so that the same words said twice are read twice.
    return html`<div class="unseen" role="status" aria-live="polite">${keyed(this.#spoken, html`<p>${this.#spoken.text}</p>`)}</div>`;
  }

  get calloutTemplate(): unknown {
    const callout = this.#callout;
    const done = () => this.#callout === callout && this.callout('');
    return callout ? keyed(callout, html`<div class="callout" part="callout" aria-hidden="true" @animationend=${done}>${callout.text}</div>`) : nothing;
  }

  say(message: string): void {
    if (!message || this.#cabinet.director.session.mode !== 'visitor') return;
    this.#pending = [...this.#pending.filter((earlier) => earlier !== message), message].slice(-MOST_MESSAGES);
    this.#cabinet.host.requestUpdate();
  }

  callout(text: string): void {
    this.#callout = text && this.#cabinet.presence.onScreen ? { text } : undefined;
    this.#cabinet.host.requestUpdate();
  }

  refuse({ code, values }: ActionError): void {
    const { locale } = this.#cabinet;
    this.refusal = locale.text(locale.has(`refused-${code}`) ? `refused-${code}` : 'refused', values);
    this.say(this.refusal);
  }

  clear(): void {
    this.refusal = '';
    this.#callout = undefined;
    this.#pending = [];
  }

  /** Speaks what has gathered, if this is a good moment. */
  release(): void {
    if (this.#pending.length === 0 || this.#cabinet.timeline.busy) return;
    if (needsTicks(this.#cabinet) && performance.now() - this.#spokenAt < GAP_MS) return;
    this.#spoken = { text: this.#pending.map((message) => (/\p{P}$/u.test(message) ? message : `${message}.`)).join(' ') };
    this.#spokenAt = performance.now();
    this.#pending = [];
    this.#cabinet.host.requestUpdate();
  }
}

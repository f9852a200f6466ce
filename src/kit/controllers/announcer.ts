import { html, nothing, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Box, Size } from '../geometry.js';
import { callout, type Callout } from '../templates/callout.js';
import type { Host } from './connection.js';

/** While a clock runs, screen readers get at most one announcement in this time. */
const GAP_MS = 1500;
/** Of a flood, only the latest messages are worth hearing. */
const MOST_MESSAGES = 8;

interface Needs {
  /** The game on the board is the visitor's. */
  isForVisitor(): boolean;
  isBusy(): boolean;
  isTicking(): boolean;
}

/** Tells the visitor things: in a live region, in a callout over the board, or as a refusal under it. */
export class Announcer implements ReactiveController {
  refusal = '';
  readonly #host: Host;
  readonly #needs: Needs;
  #pending: string[] = [];
  #spoken = { text: '' };
  #spokenAt = -GAP_MS;
  #callout?: Callout;

  constructor(host: Host, needs: Needs) {
    (this.#host = host).addController(this);
    this.#needs = needs;
  }

  clear(): void {
    this.refusal = '';
    this.#callout = undefined;
    this.#pending = [];
  }

  get liveRegion(): unknown {
    // A new node each time, so that the same words said twice are read twice.
    const words = keyed(this.#spoken, html`<p>${this.#spoken.text}</p>`);
    return html`<div class="unseen" role="status" aria-live="polite">${words}</div>`;
  }

  calloutOver(board: Size): unknown {
    const shown = this.#callout;
    const done = () => this.#callout === shown && this.callout('');
    return shown ? keyed(shown, callout(shown, board, done)) : nothing;
  }

  say(message: string): void {
    if (!message || !this.#needs.isForVisitor()) return;
    this.#pending = [...this.#pending.filter((earlier) => earlier !== message), message].slice(-MOST_MESSAGES);
    this.#host.requestUpdate();
  }

  callout(text: string, box?: Box, strength = 0): void {
    this.#callout = text ? { text, box, strength } : undefined;
    this.#host.requestUpdate();
  }

  refuse(message: string): void {
    this.say((this.refusal = message));
  }

  /** Speaks what has gathered, if this is a good moment. While a clock runs, the scoreboard's updates bring the next. */
  hostUpdate(): void {
    const { isBusy, isTicking } = this.#needs;
    if (this.#pending.length === 0 || isBusy()) return;
    if (isTicking() && performance.now() - this.#spokenAt < GAP_MS) return;
    const sentences = this.#pending.map((message) => (/\p{P}$/u.test(message) ? message : `${message}.`));
    this.#spoken = { text: sentences.join(' ') };
    this.#spokenAt = performance.now();
    this.#pending = [];
  }
}

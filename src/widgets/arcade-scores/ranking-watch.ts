import { memberOf, KINDS, TICKS_PER_SECOND, isUnderWay, kindOf, type LinkedGame } from '../../kit/widget/index.js';
import type { Tickets } from '../../kit/widget/server/index.js';

/** The server is asked about one ticket no more often than this. */
const LEAST_WAIT_MS = 3000;
const RETRY_MS = 30_000;

/** Finds out, while a game is still being played, that it will not be ranked. */
export class RankingWatch {
  /** Why the game under way will not be ranked. */
  reason?: 'not-dealt' | 'too-late';
  readonly #game: LinkedGame;
  readonly #tickets: Tickets;
  readonly #onChange: () => void;
  #ticket?: string;
  #timer?: ReturnType<typeof setTimeout>;
  /** When to ask again. A timer alone would not count the time that a device sleeps. */
  #dueAt = 0;

  constructor(game: LinkedGame, tickets: Tickets, onChange: () => void) {
    this.#game = game;
    this.#tickets = tickets;
    this.#onChange = onChange;
  }

  /** The game or its status has changed. */
  refresh(): void {
    const game = this.#game;
    if (!isUnderWay(game) || !KINDS[kindOf(game)].isCounted) return this.stop();
    const ticket = this.#tickets.ticketOf(memberOf(game, 'currentDeal'), game.record?.seed);
    if (!ticket || ticket !== this.#ticket) this.stop();
    this.#ticket = ticket;
    if (!ticket) this.reason = 'not-dealt';
    else if (!this.reason && Date.now() >= this.#dueAt) void this.#ask(ticket);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.reason = this.#ticket = undefined;
    this.#dueAt = 0;
  }

  /** Only the server can say that a ticket has run out, since its own downtime does not count. */
  async #ask(ticket: string): Promise<void> {
    this.#askAgainIn(RETRY_MS, ticket);
    const state = await this.#tickets.stateOf(ticket).catch(() => undefined);
    if (state === undefined || ticket !== this.#ticket) return;
    const played = (this.#game.record?.ticks ?? 0) / TICKS_PER_SECOND;
    const secondsLeft = state && !state.used ? state.allowance + played - state.age : -1;
    if (secondsLeft >= 0) return this.#askAgainIn(1000 * secondsLeft + LEAST_WAIT_MS, ticket);
    clearTimeout(this.#timer);
    this.reason = 'too-late';
    this.#onChange();
  }

  #askAgainIn(milliseconds: number, ticket: string): void {
    clearTimeout(this.#timer);
    this.#dueAt = Date.now() + milliseconds;
    this.#timer = setTimeout(() => this.#ask(ticket), milliseconds);
  }
}

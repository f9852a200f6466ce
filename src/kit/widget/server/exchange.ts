import { isShowingEnd, memberOf, type CommonDetails, type LinkedGame } from '../index.js';
import { Outbox, type OutboxHooks } from './outbox.js';
import type { Seat } from './players.js';
import type { Refusal } from './request.js';
import { Retries } from './retries.js';
import { Tickets } from './tickets.js';

type Ending = CommonDetails['game-over'];

interface Hooks extends OutboxHooks {
  /** Gets what the widget shows. It runs after the outbox has been sent, and throws `Refusal`. */
  load(): Promise<void>;
  /** The level to be dealt, where the board has levels. */
  level?(): string | undefined;
  onChange(): void;
  /** The server says that the page is set up wrongly. */
  onMistake(message: string): void;
}

/** One player's tickets and scores at one board, for one game element. What fails is tried again. */
export class Exchange {
  readonly tickets: Tickets;
  readonly outbox: Outbox;
  state: 'loading' | 'loaded' | 'failed' = 'loading';
  /** What is wrong with the page, if that is why loading failed. */
  problem?: string;
  readonly #game: LinkedGame;
  readonly #hooks: Hooks;
  readonly #retries = new Retries(() => this.#sendAndLoad());
  readonly #mistakes = new Set<string>();
  #timer?: ReturnType<typeof setTimeout>;
  #syncs = 0;
  #hasFailed = false;
  #hasLookedBack = false;

  constructor(seat: Seat, game: LinkedGame, hooks: Hooks) {
    this.#game = game;
    this.#hooks = hooks;
    this.tickets = new Tickets(seat, game, hooks.level);
    this.outbox = new Outbox(seat, hooks);
  }

  /** An attempt that follows a failed one does not count, so that the news does not flicker. */
  get isSending(): boolean {
    return this.#syncs > 0 && !this.#hasFailed;
  }

  close(): void {
    this.#retries.close();
    clearTimeout(this.#timer);
  }

  /** Sends what is unsent, and loads. */
  async sync(): Promise<void> {
    this.#syncs++;
    await this.#retries.run();
    this.#syncs--;
    this.#hooks.onChange();
  }

  /** Loads again just after so many seconds, in place of any earlier such plan. */
  syncIn(seconds: number | null): void {
    clearTimeout(this.#timer);
    if (seconds !== null && !this.#retries.isClosed) this.#timer = setTimeout(() => this.sync(), 1000 * (seconds + 1));
  }

  /** Keeps a finished game until the server has answered for it. Returns why it will not be sent, if it will not. */
  take({ measure, record, seed, deal }: Ending): 'not-dealt' | 'not-ranked' | 'taken-before' | undefined {
    const ticket = this.tickets.ticketOf(deal, seed);
    if (!ticket) return 'not-dealt';
    if (this.tickets.hasEnded(ticket)) return 'taken-before';
    if (measure && record) this.outbox.add({ ticket, record }, deal);
    this.tickets.noteEnded(ticket);
    return measure && record ? undefined : 'not-ranked';
  }

  /** A game may have ended while no widget listened, or just before a reload. Only the first call can give one. */
  missedEnding(): Ending | undefined {
    if (this.#hasLookedBack) return undefined;
    this.#hasLookedBack = true;
    const { result, record = null, deal } = memberOf(this.#game, 'lastGame') ?? {};
    return result && deal?.ticket && !isShowingEnd(this.#game) ? { ...result, record, deal } : undefined;
  }

  noteMistake({ isMistake, message }: Refusal): void {
    if (!isMistake || this.#mistakes.has(message)) return;
    this.#mistakes.add(message);
    this.#hooks.onMistake(message);
  }

  /** Resolves to the failure, if something is to be tried again. */
  async #sendAndLoad(): Promise<Refusal | undefined> {
    const unsent = await this.outbox.send();
    this.#hasFailed = !!unsent;
    this.#hooks.onChange();
    const load = () => this.#hooks.load().then(() => void (this.state = 'loaded'));
    const unloaded = unsent?.waitMs ? unsent : await load().catch((refusal: Refusal) => refusal);
    if (unloaded && (unloaded !== unsent || this.state === 'loading')) this.state = 'failed';
    this.problem = unloaded?.isMistake ? unloaded.message : undefined;
    for (const failure of [unsent, unloaded]) if (failure) this.noteMistake(failure);
    this.#hooks.onChange();
    return unloaded?.waitMs ? unloaded : (unsent ?? unloaded);
  }
}

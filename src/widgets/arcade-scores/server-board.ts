import {
  memberOf,
  isPractice,
  isShowingEnd,
  isUnderWay,
  type CommonDetails,
  type Deal,
  type DealPreview,
  type GameRecord,
  type LinkedGame,
} from '../../kit/widget/index.js';
import { TOP, type Board, type Row } from './board.js';
import { boardIn } from './kept.js';
import type { Text } from './messages.js';
import { Outbox, type Receipt } from './outbox.js';
import type { Seat } from './players.js';
import { RankingWatch } from './ranking-watch.js';
import { request, type Refusal } from './request.js';
import { Retries } from './retries.js';
import { Tickets, type Setup } from './tickets.js';

/** What the visitor is told of their game. */
export interface News {
  readonly key: Text;
  readonly rank?: number;
  /** The server's own words. */
  readonly reason?: string;
}

export interface Hooks {
  onChange(): void;
  onStored(receipt: Receipt): void;
  /** The server says that the page is set up wrongly. */
  onMistake(message: string): void;
}

/** One player's whole exchange with one board of a score server, for one game element. */
export class ServerBoard implements Board {
  rows: Row[] = [];
  ownId?: string;
  list: 'loading' | 'loaded' | 'failed' = 'loading';
  /** What is wrong with the page, if that is why the list failed. */
  listProblem?: string;
  /** The last press of Play got no game. */
  hasNoDeal = false;
  readonly #seat: Seat;
  readonly #game: LinkedGame;
  readonly #hooks: Hooks;
  readonly #tickets: Tickets;
  readonly #outbox: Outbox;
  readonly #watch: RankingWatch;
  readonly #retries = new Retries(() => this.#sendAndLoad());
  readonly #mistakes = new Set<string>();
  #setup?: Setup;
  #dayTimer?: ReturnType<typeof setTimeout>;
  /** How the last game ended up: the id of its score, or why it has none. */
  #outcome?: string | News;
  /** The latest score that the list has been asked about. */
  #listedId?: string;
  #syncs = 0;
  #hasFailed = false;
  #hasFollowed = false;

  constructor(seat: Seat, game: LinkedGame, hooks: Hooks) {
    this.#seat = seat;
    this.#game = game;
    this.#hooks = hooks;
    this.#tickets = new Tickets(seat, game);
    this.#watch = new RankingWatch(game, this.#tickets, hooks.onChange);
    this.#outbox = new Outbox(seat, {
      onStored: (receipt) => {
        this.#tell(receipt.id);
        hooks.onStored(receipt);
      },
      onRefused: ({ code, message }) => this.#tell({ key: code === 'too-late' ? code : 'refused', reason: message }),
    });
  }

  get name(): string {
    return this.#outbox.name;
  }

  /** The game under way will not be ranked, and the news says why. */
  get isUnranked(): boolean {
    return !!this.#watch.reason;
  }

  get news(): News | undefined {
    const [outbox, outcome, { reason }] = [this.#outbox, this.#outcome, this.#watch];
    // An attempt that fails again should not make the news flicker.
    const isSending = this.#syncs > 0 && !this.#hasFailed;
    if (reason) return { key: reason };
    if (outbox.isNameRefused) return { key: 'bad-name' };
    if (outbox.hasOwnScores) return { key: outbox.needsName ? 'ask-name' : isSending ? 'sending' : 'unsent' };
    if (isPractice(this.#game)) return undefined;
    return typeof outcome === 'string' ? this.#placeOf(outcome) : outcome;
  }

  close(): void {
    this.#retries.close();
    this.#watch.stop();
    clearTimeout(this.#dayTimer);
  }

  /** Sends what is unsent, and gets the list. */
  async sync(): Promise<void> {
    this.#syncs++;
    await this.#retries.run();
    this.#syncs--;
    this.#hooks.onChange();
  }

  /** Gets the list again if another tab has posted a score. */
  catchUp(): void {
    const { store, who, url } = this.#seat;
    if (this.list === 'loaded' && boardIn(store.latest, who, url).latest !== this.#listedId) void this.sync();
  }

  /** Throws `Refusal`. */
  async deal(): Promise<Deal> {
    this.hasNoDeal = false;
    this.#tell(undefined);
    try {
      return await this.#tickets.deal();
    } catch (error) {
      this.hasNoDeal = true;
      this.#noteMistake(error as Refusal);
      this.#hooks.onChange();
      throw error;
    }
  }

  async preview(asked: string | null): Promise<DealPreview> {
    const { game, options, seed } = await this.#tickets.setup(asked);
    return { options: game === this.#game.localName ? options : undefined, dealsSeed: seed !== null };
  }

  /** The game has begun one that this board dealt. */
  notePlayed(): void {
    this.#tickets.notePlayed();
  }

  /** The game, or its status, has changed. `isDealer` tells whether this board is the one that deals it. */
  followGame(isDealer: boolean): void {
    const game = this.#game;
    if (!isDealer) return this.#watch.stop();
    this.#watch.refresh();
    if (isUnderWay(game) || isPractice(game)) this.hasNoDeal = false;
    if (isUnderWay(game)) this.#outcome = undefined;
    if (this.#hasFollowed) return;
    this.#hasFollowed = true;
    // A game may have ended while no widget listened, or just before a reload.
    const { result, record = null, deal } = memberOf(game, 'lastGame') ?? {};
    if (result && deal?.ticket && !isShowingEnd(game)) void this.add({ ...result, record, deal });
  }

  async add({ measure, record, seed, deal }: CommonDetails['game-over']): Promise<void> {
    const ticket = this.#tickets.ticketOf(deal, seed);
    if (!ticket) return this.#tell({ key: 'not-dealt' });
    if (this.#tickets.hasEnded(ticket)) return;
    if (measure && record) this.#outbox.add({ ticket, record }, deal);
    this.#tickets.noteEnded(ticket);
    this.#tell(measure && record ? undefined : { key: 'not-ranked' });
    await this.sync();
  }

  async setName(name: string): Promise<void> {
    this.#outbox.rename(name);
    this.#hooks.onChange();
    await this.sync();
  }

  /** Today's records would show everyone how to play today's game. */
  canWatch({ id }: Row): boolean {
    return !this.#setup?.day || id === this.ownId;
  }

  async recordOf({ id }: Row): Promise<GameRecord> {
    const { url, credential } = this.#seat;
    const proof = id === this.ownId ? { authorization: `Bearer ${credential()}` } : undefined;
    return (await request<{ record: GameRecord }>(`${url}/scores/${encodeURIComponent(id)}`, undefined, proof)).record;
  }

  #tell(outcome: string | News | undefined): void {
    this.#outcome = outcome;
    this.#hooks.onChange();
  }

  /** A place is told only as the list shows it. */
  #placeOf(id: string): News {
    const own = this.rows.find((row) => row.id === this.ownId);
    if (id !== this.#listedId) return { key: this.list === 'failed' ? 'posted' : 'sending' };
    if (own) return { key: own.id === id ? 'ranked' : 'not-best', rank: own.rank };
    return { key: this.#setup?.day ? 'earlier-day' : 'posted' };
  }

  #noteMistake({ isMistake, message }: Refusal): void {
    if (!isMistake || this.#mistakes.has(message)) return;
    this.#mistakes.add(message);
    this.#hooks.onMistake(message);
  }

  /** Resolves to the failure, if something is to be tried again. */
  async #sendAndLoad(): Promise<Refusal | undefined> {
    const unsent = await this.#outbox.send();
    this.#hasFailed = !!unsent;
    this.#hooks.onChange();
    const unloaded = unsent?.waitMs ? unsent : await this.#load().catch((refusal: Refusal) => refusal);
    if (unloaded && (unloaded !== unsent || this.list === 'loading')) this.list = 'failed';
    this.listProblem = unloaded?.isMistake ? unloaded.message : undefined;
    for (const failure of [unsent, unloaded]) if (failure) this.#noteMistake(failure);
    this.#hooks.onChange();
    return unloaded?.waitMs ? unloaded : (unsent ?? unloaded);
  }

  async #load(): Promise<undefined> {
    const { store, who, url } = this.#seat;
    const { latest } = boardIn(store.latest, who, url);
    const query = new URLSearchParams({ limit: String(TOP), ...(latest && { with: latest }) });
    const [{ scores, own }, setup] = await Promise.all([
      request<{ scores: Row[]; own: Row | null }>(`${url}/scores?${query}`),
      this.#tickets.setup(),
    ]);
    this.rows = own && !scores.some(({ id }) => id === own.id) ? [...scores, own] : [...scores];
    this.ownId = own?.id;
    this.#listedId = latest;
    this.#setup = setup;
    this.list = 'loaded';
    clearTimeout(this.#dayTimer);
    if (setup.day && !this.#retries.isClosed)
      this.#dayTimer = setTimeout(() => this.sync(), 1000 * (Number(setup.dayEndsIn) + 1));
  }
}

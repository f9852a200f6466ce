import {
  ordinalEnding,
  isPractice,
  isUnderWay,
  memberOf,
  type CommonDetails,
  type Deal,
  type DealPreview,
  type GameRecord,
  type LinkedGame,
} from '../../kit/widget/index.js';
import {
  Exchange,
  boardIn,
  request,
  type Receipt,
  type Refusal,
  type Seat,
  type Setup,
} from '../../kit/widget/server/index.js';
import { TOP, type Board, type Row } from './board.js';
import type { Text } from './messages.js';
import { RankingWatch } from './ranking-watch.js';

/** What the visitor is told of their game. */
export interface News {
  readonly key: Text;
  readonly rank?: number;
  readonly th?: string;
  /** The server's own words. */
  readonly reason?: string;
}

export interface Hooks {
  /** A campaign deals the game and posts its scores, and this board only names them. */
  isInCampaign(): boolean;
  onChange(): void;
  /** The board's day is another than was thought, or has brought new tries. */
  onNewDay(): void;
  onStored(receipt: Receipt): void;
  /** The server says that the page is set up wrongly. */
  onMistake(message: string): void;
}

/** One player's view of one board of a score server, for one game element. */
export class ServerBoard implements Board {
  readonly exchange: Exchange;
  rows: Row[] = [];
  ownId?: string;
  /** The last press of Play got no game. */
  hasNoDeal = false;
  readonly #seat: Seat;
  readonly #game: LinkedGame;
  readonly #hooks: Hooks;
  readonly #watch: RankingWatch;
  #setup?: Setup;
  /** How the last game ended up: the id of its score, or why it has none. */
  #outcome?: string | News;
  /** The latest score that the list has been asked about. */
  #listedId?: string;
  /** The latest ticket or refusal, after which the tries are counted. */
  #lastDeal?: unknown;

  constructor(seat: Seat, game: LinkedGame, hooks: Hooks) {
    this.#seat = seat;
    this.#game = game;
    this.#hooks = hooks;
    this.exchange = new Exchange(seat, game, {
      ...hooks,
      sends: () => ({ scores: !hooks.isInCampaign(), name: !this.isPrivate }),
      load: () => this.#load(),
      onStored: (receipt) => {
        this.#tell(receipt.id);
        hooks.onStored(receipt);
      },
      onRefused: ({ code, message }) => this.#tell({ key: code === 'too-late' ? code : 'refused', reason: message }),
    });
    this.#watch = new RankingWatch(game, this.exchange.tickets, hooks.onChange);
  }

  get name(): string {
    return this.exchange.outbox.name;
  }

  /** The board shows nobody's scores, and so needs no name. */
  get isPrivate(): boolean {
    return this.#setup?.list === false;
  }

  /** Undefined until the visitor has asked for a game, and where the board sets no limit. */
  get triesLeft(): number | undefined {
    return this.#setup?.triesLeft;
  }

  /** The game under way will not be ranked, and the news says why. */
  get isUnranked(): boolean {
    return !!this.#watch.reason;
  }

  get news(): News | undefined {
    const [{ outbox, isSending }, outcome, { reason }] = [this.exchange, this.#outcome, this.#watch];
    if (reason) return { key: reason };
    if (outbox.isNameRefused) return { key: 'bad-name' };
    if (outbox.needsName) return { key: 'ask-name' };
    if (outbox.hasOwnScores) return { key: isSending ? 'sending' : 'unsent' };
    if (isPractice(this.#game)) return undefined;
    return typeof outcome === 'string' ? this.#placeOf(outcome) : outcome;
  }

  close(): void {
    this.exchange.close();
    this.#watch.stop();
  }

  /** Gets the list again if another tab or widget has posted a score. */
  catchUp(): void {
    const { store, who, url } = this.#seat;
    const { exchange } = this;
    if (exchange.state === 'loaded' && boardIn(store.latest, who, url).latest !== this.#listedId) void exchange.sync();
  }

  /** Throws `Refusal`. */
  async deal(): Promise<Deal> {
    this.hasNoDeal = false;
    this.#tell(undefined);
    try {
      return await this.exchange.tickets.deal();
    } catch (error) {
      this.hasNoDeal = true;
      if ((error as Refusal).code === 'no-tries') this.#countTries(error);
      this.exchange.noteMistake(error as Refusal);
      this.#hooks.onChange();
      throw error;
    }
  }

  async preview(asked: string | null): Promise<DealPreview> {
    const { game, options, seed } = await this.exchange.tickets.setup(asked);
    return { options: game === this.#game.localName ? options : undefined, dealsSeed: seed !== null };
  }

  /** The game, or its status, has changed. `isDealer` tells whether this board is the one that deals it. */
  followGame(isDealer: boolean): void {
    const game = this.#game;
    if (!isDealer) return this.#watch.stop();
    this.#watch.refresh();
    if (isUnderWay(game) || isPractice(game)) this.hasNoDeal = false;
    if (isUnderWay(game)) this.#outcome = undefined;
    if (isUnderWay(game)) this.#countTries(memberOf(game, 'currentDeal')?.ticket);
    const missed = this.exchange.missedEnding();
    if (missed) void this.add(missed);
  }

  async add(ending: CommonDetails['game-over']): Promise<void> {
    const obstacle = this.exchange.take(ending);
    if (obstacle === 'taken-before') return;
    this.#tell(obstacle && { key: obstacle });
    if (obstacle !== 'not-dealt') await this.exchange.sync();
  }

  async setName(name: string): Promise<void> {
    this.exchange.outbox.rename(name);
    this.#hooks.onChange();
    await this.exchange.sync();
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

  #countTries(deal: unknown): void {
    if (!deal || deal === this.#lastDeal) return;
    const mayHaveLimit = !this.#lastDeal || this.exchange.state !== 'loaded' || this.triesLeft !== undefined;
    this.#lastDeal = deal;
    if (mayHaveLimit) void this.exchange.sync();
  }

  #tell(outcome: string | News | undefined): void {
    this.#outcome = outcome;
    this.#hooks.onChange();
  }

  /** A place is told only as the list shows it. */
  #placeOf(id: string): News {
    const own = this.rows.find((row) => row.id === this.ownId);
    if (id !== this.#listedId) return { key: this.exchange.state === 'failed' ? 'posted' : 'sending' };
    if (own) return { key: own.id === id ? 'ranked' : 'not-best', rank: own.rank, th: ordinalEnding(own.rank) };
    return { key: this.#setup?.day && !this.isPrivate ? 'earlier-day' : 'posted' };
  }

  async #load(): Promise<void> {
    const { store, who, url } = this.#seat;
    const { exchange, isPrivate } = this;
    const { latest } = boardIn(store.latest, who, url);
    const query = new URLSearchParams({ limit: String(TOP), ...(latest && { with: latest }) });
    const [{ scores, own }, setup] = await Promise.all([
      request<{ scores: Row[]; own: Row | null }>(`${url}/scores?${query}`),
      exchange.tickets.setup(null, !!this.#lastDeal),
    ]);
    this.rows = own && !scores.some(({ id }) => id === own.id) ? [...scores, own] : [...scores];
    this.ownId = own?.id;
    this.#listedId = latest;
    const isNewDay = setup.day !== (this.#setup?.day ?? null) || (this.triesLeft === 0 && setup.triesLeft);
    this.#setup = setup;
    if (isNewDay) this.#hooks.onNewDay();
    exchange.syncIn(setup.newTriesIn ?? setup.dayEndsIn);
    // Scores that waited for a name can go now.
    if (this.isPrivate && !isPrivate) void exchange.sync();
  }
}

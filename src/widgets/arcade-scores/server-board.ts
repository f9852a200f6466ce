import type { LinkedGame } from '../../kit/widget/game-link.js';
import type { GameRecord } from '../../logic/core/record.js';
import type { Deal } from '../../session/dealing.js';
import type { CommonDetails } from '../../session/events.js';
import type { Store } from '../../session/store.js';
import { TOP, type Board, type Row } from './board.js';
import type { Details } from './events.js';
import type { Kept, KeptBoard, Ticket } from './kept.js';
import type { Text } from './messages.js';
import { Refusal, request } from './request.js';

const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 60_000;

/** What the visitor is told of their game. */
export interface News {
  readonly key: Text;
  readonly rank?: number;
  /** The server's own words. */
  readonly reason?: string;
}

interface Hooks {
  /** The id that the host's back end has signed, if any. */
  player(): string | null | undefined;
  onChange(): void;
  onStored(stored: Details['score-stored']): void;
}

const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** The whole exchange with one board of a score server. A score stays in storage until the server has answered for it. */
export class ServerBoard implements Board {
  rows: Row[] = [];
  ownId?: string;
  list: 'loading' | 'loaded' | 'failed' = 'loading';
  news?: News;
  readonly #url: string;
  readonly #game: LinkedGame;
  readonly #store: Store<Kept>;
  readonly #hooks: Hooks;
  /** Without `persist`, each tab plays a game of its own. */
  #ticket?: Ticket;
  #isSending = false;
  #loads = 0;
  #retry?: ReturnType<typeof setTimeout>;
  #retryMs = FIRST_RETRY_MS;
  #isClosed = false;

  constructor(url: string, game: LinkedGame, store: Store<Kept>, hooks: Hooks) {
    this.#url = url;
    this.#game = game;
    this.#store = store;
    this.#hooks = hooks;
  }

  get name(): string {
    return this.#store.latest.name;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
  }

  /** Sends what is unsent, and gets the list. */
  readonly sync = async (): Promise<void> => {
    clearTimeout(this.#retry);
    await Promise.all([this.#send(), this.#load()]);
  };

  /** Throws `Refusal`. */
  async deal(): Promise<Deal> {
    if (!this.#store.latest.player) this.#store.change((kept) => (kept.player = randomId()));
    if (this.#kept.unsent.length === 0) this.#tell(undefined);
    const player = this.#hooks.player() || this.#store.data.player;
    const { ticket, game, options, seed } = await request<Ticket & Deal & { game: string }>(`${this.#url}/games`, {
      player,
    });
    if (game !== this.#game.localName) throw new Refusal('wrong-game', `The board is for <${game}>`);
    this.#change((board) => (board.open = this.#ticket = { ticket, seed }));
    return { seed, options };
  }

  async add({ measure, record, seed }: CommonDetails['game-over']): Promise<void> {
    const open = this.#game.persist === null ? this.#ticket : this.#kept.open;
    if (open?.seed !== seed || !record) return this.#tell({ key: 'not-dealt' });
    this.#ticket = undefined;
    this.#change((board) => {
      board.open = undefined;
      if (measure) board.unsent.push({ ticket: open.ticket, record });
    });
    if (measure) await this.#send();
    else this.#tell({ key: 'not-ranked' });
  }

  async setName(name: string): Promise<void> {
    this.#store.change((kept) => (kept.name = name));
    this.#tell(undefined);
    await this.#send();
  }

  async recordOf({ id }: Row): Promise<GameRecord> {
    return (await request<{ record: GameRecord }>(`${this.#url}/scores/${encodeURIComponent(id)}`)).record;
  }

  get #kept(): KeptBoard {
    return this.#store.latest.boards[this.#url] ?? { unsent: [] };
  }

  #change(edit: (board: KeptBoard) => unknown): void {
    this.#store.change(({ boards }) => edit((boards[this.#url] ??= { unsent: [] })));
  }

  #tell(news: News | undefined): void {
    this.news = news;
    this.#hooks.onChange();
  }

  #retryLater(): void {
    clearTimeout(this.#retry);
    if (!this.#isClosed) this.#retry = setTimeout(this.sync, this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    const { latest } = this.#kept;
    const query = new URLSearchParams({ limit: String(TOP), ...(latest && { with: latest }) });
    try {
      const { scores, own } = await request<{ scores: Row[]; own: Row | null }>(`${this.#url}/scores?${query}`);
      if (load !== this.#loads) return;
      this.rows = own && !scores.some(({ id }) => id === own.id) ? [...scores, own] : [...scores];
      this.ownId = own?.id;
      this.list = 'loaded';
    } catch {
      if (load !== this.#loads) return;
      this.list = 'failed';
      this.#retryLater();
    }
    this.#hooks.onChange();
  }

  async #send(): Promise<void> {
    const [unsent] = this.#kept.unsent;
    const { name } = this;
    if (!unsent || this.#isSending) return;
    if (!name) return this.#tell({ key: 'ask-name' });
    const forget = (latest?: string) =>
      this.#change((board) => {
        board.unsent = board.unsent.filter(({ ticket }) => ticket !== unsent.ticket);
        board.latest = latest ?? board.latest;
      });
    this.#isSending = true;
    // A try that fails again should not make the news flicker.
    if (this.news?.key !== 'unsent') this.#tell({ key: 'sending' });
    try {
      const { id, rank, result } = await request<Details['score-stored']>(`${this.#url}/scores`, { ...unsent, name });
      forget(id);
      this.#retryMs = FIRST_RETRY_MS;
      this.#tell({ key: 'ranked', rank });
      this.#hooks.onStored({ game: this.#game.localName, id, rank, result });
    } catch (error) {
      const { code, message, isPassing } = error as Refusal;
      if (isPassing) {
        this.#retryLater();
        return this.#tell({ key: 'unsent' });
      }
      if (code === 'bad-name') return this.#tell({ key: 'bad-name' });
      forget();
      this.#tell({ key: code === 'too-late' ? code : 'refused', reason: message });
    } finally {
      this.#isSending = false;
    }
    await Promise.all([this.#send(), this.#load()]);
  }
}

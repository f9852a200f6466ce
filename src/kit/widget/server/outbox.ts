import type { Owner, Result } from '../index.js';
import { accountIn, boardIn, changeBoard, type Unsent } from './kept.js';
import type { Seat } from './players.js';
import { request, type Refusal } from './request.js';

/** The answers by which a score server refuses that very record. After any other, the score is kept. */
const FINAL = [
  'bad-ticket',
  'ticket-used',
  'too-late',
  'too-large',
  'bad-record',
  'not-ranked',
  'too-early',
  'too-fast',
  'too-costly',
];

export interface Receipt {
  readonly id: string;
  readonly rank: number;
  readonly result: Result;
}

export interface OutboxHooks {
  /** What is this widget's to send. A score that is sent with no name is on no list until one follows. */
  sends(): { readonly scores: boolean; readonly name: boolean };
  /** What became of the seated player's own scores. */
  onStored(receipt: Receipt): void;
  onRefused(refusal: Refusal): void;
}

/** What a board's server has yet to hear. Each score stays in storage until it is answered for, and goes under its own player's name. */
export class Outbox {
  /** The last name that the server would not take. */
  #badName?: string;
  readonly #seat: Seat;
  readonly #hooks: OutboxHooks;

  constructor(seat: Seat, hooks: OutboxHooks) {
    this.#seat = seat;
    this.#hooks = hooks;
  }

  get name(): string {
    return accountIn(this.#seat.store.latest, this.#seat.who).name;
  }

  get isNameRefused(): boolean {
    return this.name === this.#badName;
  }

  get hasOwnScores(): boolean {
    return this.#ownScores.length > 0;
  }

  get needsName(): boolean {
    const { store, who, url } = this.#seat;
    const awaitsName = !this.name && !!boardIn(store.latest, who, url).isRenamed;
    return this.#hooks.sends().name && (awaitsName || this.#ownScores.some(({ name }) => !name));
  }

  /** A score goes to the board and the player that its game was dealt for. */
  add(unsent: Unsent, { player = this.#seat.who, source = this.#seat.url }: Owner = {}): void {
    changeBoard(this.#seat.store, player, source, (board) => board.unsent.push(unsent));
  }

  rename(name: string): void {
    const { store, who, url } = this.#seat;
    this.#badName = undefined;
    changeBoard(store, who, url, (_, account) => {
      account.name = name;
      for (const board of Object.values(account.boards)) board.isRenamed = true;
    });
    if (!this.#hasNamelessGuest) return;
    changeBoard(store, '', url, ({ unsent }) => unsent.forEach((score) => (score.name = name)));
  }

  /** Sends all that can be sent. Resolves to the failure that kept something back, if one did. */
  async send(): Promise<Refusal | undefined> {
    const { store, url } = this.#seat;
    const kept = store.latest;
    const senders = this.#hooks.sends().scores ? ['', ...Object.keys(kept.accounts)] : [];
    const jobs = senders.flatMap((who) =>
      boardIn(kept, who, url).unsent.map((unsent) => () => this.#post(who, unsent)),
    );
    let failure: Refusal | undefined;
    // A score that the server fails on must not hold up those behind it.
    for (const job of [...jobs, () => this.#postName()]) {
      await job().catch((refusal: Refusal) => (failure = refusal));
      if (failure?.waitMs) break;
    }
    return failure;
  }

  /** The visitor may have signed in between a game's end and giving a name. */
  get #hasNamelessGuest(): boolean {
    return !!this.#seat.who && !this.#seat.store.latest.name;
  }

  /** The unsent scores that the visitor is told of, each with the name that it would go under. */
  get #ownScores(): Unsent[] {
    const { store, who, url } = this.#seat;
    if (!this.#hooks.sends().scores) return [];
    const own = boardIn(store.latest, who, url).unsent.map((score) => ({ ...score, name: this.name }));
    return this.#hasNamelessGuest ? [...own, ...boardIn(store.latest, '', url).unsent] : own;
  }

  async #post(who: string, unsent: Unsent): Promise<void> {
    const { store, url } = this.#seat;
    const isNamed = this.#hooks.sends().name;
    const name = accountIn(store.latest, who).name || (unsent.name ?? '');
    const hooks = who === this.#seat.who ? this.#hooks : undefined;
    const forget = (latest?: string) =>
      changeBoard(store, who, url, (board) => {
        board.unsent = board.unsent.filter(({ ticket }) => ticket !== unsent.ticket);
        board.latest = latest ?? board.latest;
        if (latest && !isNamed) board.isRenamed = true;
      });
    try {
      const receipt = await (isNamed
        ? this.#postAs<Receipt>(name, 'scores', unsent)
        : request<Receipt>(`${url}/scores`, { ...unsent, name: undefined }));
      if (!receipt?.id) return;
      forget(receipt.id);
      hooks?.onStored(receipt);
    } catch (error) {
      if (!FINAL.includes((error as Refusal).code)) throw error;
      forget();
      hooks?.onRefused(error as Refusal);
    }
  }

  async #postName(): Promise<void> {
    const { store, who, url, credential } = this.#seat;
    const { name } = this;
    if (!this.#hooks.sends().name || !boardIn(store.latest, who, url).isRenamed) return;
    if (await this.#postAs(name, 'name', { player: credential() }))
      changeBoard(store, who, url, (board, account) => (board.isRenamed = account.name !== name));
  }

  /** Resolves to nothing where the name is missing or refused, which only the visitor can put right. */
  async #postAs<Answer>(name: string, route: string, body: object): Promise<Answer | undefined> {
    if (!name || name === this.#badName) return undefined;
    try {
      return await request<Answer>(`${this.#seat.url}/${route}`, { ...body, name });
    } catch (error) {
      if ((error as Refusal).code !== 'bad-name') throw error;
      if (name === this.name) this.#badName = name;
      return undefined;
    }
  }
}

import { windowOf, type Deal, type Dealt, type LinkedGame } from '../index.js';
import { boardIn, changeBoard } from './kept.js';
import { randomId, type Seat } from './players.js';
import { PATIENCE_MS, Refusal, request } from './request.js';

/** A ticket that was kept is played if this many seconds of its allowance are left, or half of a shorter one. */
const ENOUGH_SECONDS = 300;
/** The request that was repeated may only now have been granted. */
const FRESH_SECONDS = 5;
/** A game that has waited longer for a press of Play has its ticket checked again. */
const RECHECK_SECONDS = 60;
const DAY_MS = 24 * 60 * 60 * 1000;
const MOST_ENDED = 32;
/** The refusals which say that no ticket was dealt under a request's key. */
const NOT_DEALT = ['no-tries', 'not-open', 'locked'];

/** What a board deals now. */
export interface Setup {
  readonly game: string;
  readonly options: object;
  /** Null where the board is not daily. */
  readonly day: string | null;
  readonly dayEndsIn: number | null;
  /** The seed that was asked about, if it is today's. */
  readonly seed: string | null;
  /** False where the scores are private. */
  readonly list?: boolean;
  /** These two are told to a player who has named themselves, where the board has tries. The second is in seconds. */
  readonly triesLeft?: number;
  readonly newTriesIn?: number;
}

/** How the server sees a ticket. `age` leaves out its own downtime. */
interface TicketState {
  readonly used: boolean;
  readonly day: string | null;
  readonly allowance: number;
  readonly age: number;
}

/** Gets one game element its tickets, and never two for one game. */
export class Tickets {
  readonly #seat: Seat;
  readonly #game: LinkedGame;
  readonly #level?: () => string | undefined;
  /** A daily board's date as last heard, and when that ends by this device's clock. */
  #day?: { readonly date: string; readonly endsAt: number };

  constructor(seat: Seat, game: LinkedGame, level?: () => string | undefined) {
    this.#seat = seat;
    this.#game = game;
    this.#level = level;
  }

  /** A ticket may have been dealt that has yet to be played. */
  get hasRequest(): boolean {
    return !!this.#request;
  }

  /** The board's date and time of day, as a time in UTC. A day of 25 hours waits at its start. */
  readonly clock = (): [time: number, zone: string] | undefined => {
    if (!this.#day) return undefined;
    const { date, endsAt } = this.#day;
    return [Date.parse(date) + Math.max(0, DAY_MS - (endsAt - Date.now())), 'UTC'];
  };

  /** Throws `Refusal`. */
  async setup(seed?: string | null, asPlayer = false): Promise<Setup> {
    const { url, credential } = this.#seat;
    const proof = asPlayer ? { authorization: `Bearer ${credential()}` } : undefined;
    const setup = await request<Setup>(
      `${url}/setup${seed ? `?${new URLSearchParams({ seed })}` : ''}`,
      undefined,
      proof,
    );
    const { day, dayEndsIn } = setup;
    this.#day = day ? { date: day, endsAt: Date.now() + 1000 * Number(dayEndsIn) } : undefined;
    return setup;
  }

  /** Repeats the last request until its game has been begun, so that a lost reply or a reload costs no try. Throws `Refusal`. */
  async deal(): Promise<Deal> {
    const { url, credential } = this.#seat;
    const [kept, place] = [this.#request, this.#place];
    const key = kept ?? randomId();
    if (!kept) this.#keepRequest(key);
    const knownDay = this.#day?.date;
    const body = { player: credential(), level: this.#level?.() };
    const [{ game, ...deal }, setup] = await Promise.all([
      request<Required<Deal> & { game: string }>(`${url}/games`, body, { 'idempotency-key': key }),
      this.setup(),
    ]).catch((refusal: Refusal) => {
      if (NOT_DEALT.includes(refusal.code)) this.#keepRequest(undefined, place);
      throw refusal;
    });
    if (game !== this.#game.localName) throw new Refusal('wrong-game', `The board is for <${game}>`);
    // Midnight may have come between the two answers, and then only the ticket knows its day.
    const isDayInDoubt = setup.day && (setup.day !== knownDay || 1000 * Number(setup.dayEndsIn) <= PATIENCE_MS);
    const state = kept || isDayInDoubt ? await this.stateOf(deal.ticket) : null;
    if (!kept || this.#isStillGood(deal.ticket, state, setup))
      return { ...deal, day: state?.day ?? setup.day, expiresIn: RECHECK_SECONDS };
    this.#keepRequest(undefined);
    return this.deal();
  }

  /** The game that was asked for has been begun, so the next is a new request. */
  notePlayed(): void {
    if (this.#request) this.#keepRequest(undefined);
  }

  /** Null for a ticket that has expired or is not this board's. Throws `Refusal`. */
  async stateOf(ticket: string): Promise<TicketState | null> {
    try {
      return await request<TicketState>(`${this.#seat.url}/games/${encodeURIComponent(ticket)}`);
    } catch (error) {
      if (['too-late', 'bad-ticket'].includes((error as Refusal).code)) return null;
      throw error;
    }
  }

  /** The ticket that a game was dealt on, if any. */
  ticketOf(deal: Dealt | null | undefined, seed: string | undefined): string | undefined {
    const { store, url } = this.#seat;
    const { open } = boardIn(store.latest, '', url);
    return deal ? deal.ticket : open && open.seed === seed && !this.hasEnded(open.ticket) ? open.ticket : undefined;
  }

  hasEnded(ticket: string): boolean {
    return this.#seat.store.latest.ended.includes(ticket);
  }

  noteEnded(ticket: string): void {
    this.#seat.store.change((kept) => (kept.ended = [...kept.ended, ticket].slice(-MOST_ENDED)));
  }

  #isStillGood(ticket: string, state: TicketState | null, { day }: Setup): boolean {
    if (!state || state.used || (state.day ?? '') < (day ?? '') || this.hasEnded(ticket)) return false;
    return state.age <= Math.max(FRESH_SECONDS, state.allowance / 2, state.allowance - ENOUGH_SECONDS);
  }

  get #request(): string | undefined {
    const { store, who, url } = this.#seat;
    return boardIn(store.latest, who, url).requests?.[this.#place];
  }

  /** Tells this game from the site's others, and is the same after a reload. */
  get #place(): string {
    const game = this.#game;
    const index = [...(game.getRootNode() as ParentNode).querySelectorAll(game.localName)].indexOf(game);
    return JSON.stringify([windowOf(game).location.pathname, game.id || index, game.persist]) + (this.#level?.() ?? '');
  }

  #keepRequest(key: string | undefined, place = this.#place): void {
    const { store, who, url } = this.#seat;
    changeBoard(store, who, url, (board) => (board.requests = { ...board.requests, [place]: key }));
  }
}

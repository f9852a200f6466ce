import {
  giveWayToLinks,
  sameValue,
  type CommonDetails,
  type Deal,
  type LinkedGame,
  type Loose,
} from '../../kit/widget/index.js';
import {
  Exchange,
  Refusal,
  boardIn,
  changeBoard,
  request,
  type Receipt,
  type Seat,
} from '../../kit/widget/server/index.js';
import type { Details } from './events.js';
import type { Status } from './status.js';

/** A mail is usually sent or refused within this time. */
const MAIL_SECONDS = 4;
/** After closing, games that are under way hold up the `top` prizes. */
const DECISION_SECONDS = 60;

/** A level, or a board that has none, with the options that the game has been given for it. */
export interface Setting {
  readonly id?: string;
  readonly options: Loose;
}

/** What the browser keeps, so that a code is there with no network and a saved game is found under its own options. */
interface Kept {
  readonly status?: Status;
  readonly setting?: Setting;
  /** The options of each level that was left with a game under way, by its id. */
  readonly parked?: Record<string, Loose | undefined>;
}

/** What the visitor fills in. A consent that is ticked is its wording. */
export interface Fields {
  readonly email?: string;
  readonly consent?: string;
  readonly optIn?: string;
  readonly lang: string;
  /** The address that is being corrected. */
  readonly was?: string;
}

interface Hooks {
  level(): string | undefined;
  onChange(): void;
  onStored(receipt: Receipt): void;
  onMistake(message: string): void;
}

/** One player's whole exchange with a campaign, for one game element. */
export class Visit {
  readonly exchange: Exchange;
  /** The server's words, if it refused the last game. */
  refusal?: string;
  /** The last game was won, as far as the browser knows. */
  hasWon = false;
  /** The last press of Play got no game. */
  hasNoDeal = false;
  isDealing = false;
  /** The last claim left a prize that was won unclaimed, so the visitor may rather play on. */
  isClaimRefused = false;
  readonly #seat: Seat;
  readonly #game: LinkedGame;
  readonly #onChange: () => void;
  #mailChecks = 0;

  constructor(seat: Seat, game: LinkedGame, hooks: Hooks) {
    this.#seat = seat;
    this.#game = game;
    this.#onChange = hooks.onChange;
    this.exchange = new Exchange(seat, game, {
      ...hooks,
      sends: () => ({ scores: true, name: false }),
      load: () => this.#load(),
      onRefused: ({ message }) => ([this.refusal, this.hasWon] = [message, false]),
    });
  }

  /** The latest that any tab has heard. */
  get status(): Status | undefined {
    const { status } = this.kept;
    return status?.game === this.#game.localName ? status : undefined;
  }

  get kept(): Kept {
    const { store, who, url } = this.#seat;
    return boardIn(store.latest, who, url).campaign ?? {};
  }

  /** Why Play would get no game, where that is known beforehand. A ticket that was asked for may still be waiting. */
  get obstacle(): 'upcoming' | 'closed' | 'no-tries' | undefined {
    const { status, exchange } = this;
    if (!status || exchange.state === 'failed' || exchange.tickets.hasRequest) return undefined;
    return status.state !== 'open' ? status.state : status.triesLeft === 0 ? 'no-tries' : undefined;
  }

  keep(changes: Kept): void {
    const { store, who, url } = this.#seat;
    if (sameValue({ ...this.kept, ...changes }, this.kept)) return;
    changeBoard(store, who, url, (board) => (board.campaign = { ...board.campaign, ...changes }));
  }

  /** Throws `Refusal`. */
  async deal(): Promise<Deal> {
    const { exchange } = this;
    this.forgetGame();
    this.isDealing = true;
    try {
      await giveWayToLinks(this.#game);
      // A win that is still to be sent may be what opens this level.
      if (exchange.outbox.hasOwnScores) await exchange.sync();
      return await exchange.tickets.deal();
    } catch (error) {
      this.hasNoDeal = error instanceof Refusal;
      exchange.noteMistake(error as Refusal);
      throw error;
    } finally {
      this.isDealing = false;
      void exchange.sync();
    }
  }

  /** Another game has the board, so there is nothing more to say of the last. */
  forgetGame(): void {
    [this.refusal, this.hasWon, this.hasNoDeal] = [undefined, false, false];
    this.#onChange();
  }

  add(ending: CommonDetails['game-over']): void {
    const obstacle = this.exchange.take(ending);
    this.hasWon = ending.outcome === 'win' && obstacle !== 'not-dealt' && obstacle !== 'not-ranked';
    void this.exchange.sync();
    this.#onChange();
  }

  /** Resolves to the prizes that the player now holds. Throws `Refusal`. */
  async claim(fields: Fields): Promise<Details['prize-claimed']['prizes']> {
    const { url, credential } = this.#seat;
    this.#mailChecks = 0;
    try {
      const body = { ...fields, player: credential() };
      return (await request<Details['prize-claimed']>(`${url}/claims`, body)).prizes;
    } finally {
      // A claim whose answer was lost may have gone through.
      await this.exchange.sync();
    }
  }

  async #load(): Promise<void> {
    const { url, credential } = this.#seat;
    const status = await request<Status>(`${url}/status`, { player: credential() });
    if (!Array.isArray(status.prizes)) throw new Refusal('unavailable');
    if (status.game !== this.#game.localName) throw new Refusal('wrong-game', `The board is for <${status.game}>`);
    this.keep({ status });
    const waits = status.prizes.flatMap(({ state, mail }) => [
      mail === 'waiting' ? MAIL_SECONDS * 2 ** this.#mailChecks++ : Infinity,
      state === 'entered' && status.state === 'closed' ? DECISION_SECONDS : Infinity,
    ]);
    this.exchange.syncIn(Math.min(status.changesIn, ...waits));
  }
}

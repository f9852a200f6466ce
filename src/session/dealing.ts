import { isSameOwner, type Deal, type DealPreview, type Dealer, type Dealt } from './dealer.js';
import type { Loose } from './options.js';

/** Throws to refuse a deal, given its rule options and whether it has the seed that the attributes name. */
export type DealCheck = (options: Loose | undefined, hasOwnSeed: boolean) => void;

/** What `ask` needs of the session. */
interface Request<Game> {
  /** The seed that the attributes name. */
  readonly seed: string | null;
  /** Every rule option's value. Throws `OptionError`. */
  readOptions(options: object): Loose;
  /** Throws `OptionError`. */
  makeGame(deal: Deal, dealt: Dealt): Game;
  use(game: Game): void;
  /** Presses Play again. */
  repeat(): void;
}

/**
 * The host's dealer, and the one request that it may be working on. A framework may set a new function at each render,
 * so a request is answered by the dealer that was asked.
 */
export class Dealing {
  dealer: Dealer | null = null;
  /** The dealer that only holds the place of one that has yet to load. */
  standIn?: Dealer;
  check?: DealCheck;
  /** Why the last request failed. */
  refusal = '';
  #asked?: { readonly dealer: Dealer; readonly repeat: () => void };
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isWaiting(): boolean {
    return !!this.#asked;
  }

  /** `request.use` is called unless the request fails or is forgotten first. */
  async ask<Game>(request: Request<Game>): Promise<void> {
    const { dealer } = this;
    if (this.#asked || !dealer) return;
    const asked = (this.#asked = { dealer, repeat: request.repeat });
    this.refusal = '';
    this.#onChange();
    let game: Game;
    try {
      // A deal that would be refused must cost no try.
      const preview = this.check && dealer !== this.standIn && (await dealer.preview?.(request.seed).catch(() => null));
      if (this.#asked !== asked) return;
      game = await this.#get(dealer, request, preview || undefined);
    } catch (error) {
      if (this.#asked !== asked) return;
      this.forget();
      if (this.dealer) this.refusal = String((error as Error | undefined)?.message ?? error);
      else request.repeat();
      return this.#onChange();
    }
    if (this.#asked === asked) request.use(game);
  }

  forget(): void {
    this.#asked = undefined;
    this.refusal = '';
  }

  /** Forgets a request that was made of the stand-in or for another owner, and returns the way to make it again. */
  dropOutdated(): (() => void) | undefined {
    const [asked, { dealer, standIn }] = [this.#asked, this];
    if (!asked || dealer === standIn) return undefined;
    if (asked.dealer !== standIn && (!dealer || isSameOwner(dealer, asked.dealer))) return undefined;
    this.forget();
    return asked.repeat;
  }

  async #get<Game>(
    dealer: Dealer,
    { seed, readOptions, makeGame }: Request<Game>,
    preview?: DealPreview,
  ): Promise<Game> {
    const check = (options: object | undefined, hasOwnSeed: boolean) =>
      this.check?.(options && readOptions(options), hasOwnSeed);
    if (preview) check(preview.options, preview.dealsSeed);
    const deal = (await dealer()) ?? {};
    check(deal.options, (deal.seed ?? seed) === seed);
    const [{ ticket, day }, { player, source }] = [deal, dealer];
    return makeGame(deal, JSON.parse(JSON.stringify({ ticket, day, player, source })) as Dealt);
  }
}

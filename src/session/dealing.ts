/** What a dealer decides. Whatever it leaves out is as the attributes say. */
export interface Deal {
  readonly seed?: string;
  /** Rule options in camelCase. They stand in place of the element's, and one that is left out has its default. */
  readonly options?: object;
}

/** Decides a game when the visitor asks to play one. If it throws, the start screen shows the error's message. */
export type Dealer = () => Deal | Promise<Deal>;

/** The host's dealer, and the one request that it may be working on. */
export class Dealing {
  dealer: Dealer | null = null;
  /** Why the last request failed. */
  refusal = '';
  #request?: object;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isWaiting(): boolean {
    return !!this.#request;
  }

  /** `use` is called unless the request fails or is forgotten first. What it throws is a failure too. */
  async ask(use: (deal: Deal) => void): Promise<void> {
    if (this.#request) return;
    const request = (this.#request = {});
    this.refusal = '';
    this.#onChange();
    try {
      const deal = await this.dealer?.();
      if (this.#request === request) use(deal ?? {});
    } catch (error) {
      if (this.#request !== request) return;
      this.forget();
      this.refusal = String((error as Error | undefined)?.message ?? error);
      this.#onChange();
    }
  }

  forget(): void {
    this.#request = undefined;
    this.refusal = '';
  }
}

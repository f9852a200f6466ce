/** What a dealer decides. Whatever it leaves out is as the attributes say. */
export interface Deal {
  readonly seed?: string;
  /** Rule options in camelCase. They stand in place of the element's, and one that is left out has its default. */
  readonly options?: object;
  /** The dealer's own name for this game. It stays with the game, also across a reload. */
  readonly ticket?: string;
  /** The date as `YYYY-MM-DD`, where everyone is dealt this game on that day. */
  readonly day?: string | null;
}

/** What a game keeps of its deal, and the dealer's `player` at that time. */
export interface Dealt extends Pick<Deal, 'ticket' | 'day'> {
  readonly player?: string;
}

/** What a dealer would deal now. */
export interface DealPreview extends Pick<Deal, 'options' | 'day'> {
  /** Whether it would deal the seed that it was asked about. */
  readonly dealsSeed: boolean;
}

/** Decides a game when the visitor asks to play one. If it throws, the start screen shows the error's message. */
export interface Dealer {
  (): Deal | Promise<Deal>;
  /** Whom it deals to; empty for a visitor with no account. Each player's games are saved apart, even without `persist`. */
  readonly player?: string;
  /** Tells what it would deal, and spends nothing on that. */
  preview?(seed: string | null): Promise<DealPreview>;
}

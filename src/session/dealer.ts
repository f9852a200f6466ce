/** What a dealer decides. Whatever it leaves out is as the attributes say. */
export interface Deal {
  readonly seed?: string;
  /** Rule options in camelCase. They stand in place of the element's, and one that is left out has its default. */
  readonly options?: object;
  /** The dealer's own name for this game. It stays with the game, also across a reload. */
  readonly ticket?: string;
  /** The date as `YYYY-MM-DD`, where everyone is dealt this game on that day. */
  readonly day?: string | null;
  /** If the game has not been begun after so many seconds, Play asks the dealer again. */
  readonly expiresIn?: number;
}

/** Whose games a dealer deals. With either, they are saved apart from all others, even without `persist`. */
export interface Owner {
  /** Whom it deals to; empty for a visitor with no account. */
  readonly player?: string;
  /** Where its games come from, such as a board's address. */
  readonly source?: string;
}

/** What a game keeps of its deal and its dealer. */
export type Dealt = Pick<Deal, 'ticket' | 'day'> & Owner;

export const isSameOwner = (first: Owner = {}, second: Owner = {}): boolean =>
  first.player === second.player && first.source === second.source;

/** What a dealer would deal now. */
export interface DealPreview extends Pick<Deal, 'options'> {
  /** Whether it would deal the seed that it was asked about. */
  readonly dealsSeed: boolean;
}

/** Decides a game when the visitor asks to play one. If it throws, the start screen shows the error's message. */
export interface Dealer extends Owner {
  (): Deal | Promise<Deal>;
  /** @internal It only holds the place of a dealer that has yet to load. */
  readonly isStandIn?: boolean;
  /** How many more games it would deal today, if it knows. The visitor is warned before giving up the last. */
  triesLeft?(): number | undefined;
  /** Where its games belong to days: a time and a zone that give its date and time of day. `daily` and `tries` then go by that. */
  clock?(): [time: number, zone: string] | undefined;
  /** Tells what it would deal, and spends nothing on that. */
  preview?(seed: string | null): Promise<DealPreview>;
}

/** Throws to refuse a deal, given its rule options, if it has any, and whether it has the seed that the element names. */
export type DealCheck = (options: Record<string, unknown> | undefined, hasOwnSeed: boolean) => void;

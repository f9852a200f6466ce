// What the server says of one player in a campaign.
import type { Loose } from '../../kit/widget/index.js';
import type { PrizeState } from '../../kit/widget/server/index.js';

export interface Level {
  readonly id: string;
  readonly label: string;
  readonly text: string;
  /** Every rule option's value. */
  readonly options: Loose;
  readonly stars: number;
  readonly open: boolean;
}

export interface Prize {
  readonly id: string;
  readonly label: string;
  /** `win`, `all-levels`, `score N` or `top N`. */
  readonly for: string;
  readonly expires: string | null;
  readonly state: PrizeState;
  readonly earned: boolean;
  /** Null until it is claimed, and where it goes by mail. */
  readonly code: string | null;
  /** Rows of 0 and 1. */
  readonly qr: readonly string[] | null;
  readonly email: string | null;
  readonly optedIn: boolean;
  readonly mail: 'waiting' | 'sent' | 'failed' | null;
  readonly redeemedAt: string | null;
}

/** What a winner gives. A text or a link that is not asked for is empty. */
export interface Entry {
  readonly email: boolean;
  readonly byMail: boolean;
  readonly consent: string;
  readonly optIn: string;
  readonly terms: string;
  readonly privacy: string;
}

export interface Status {
  readonly state: 'upcoming' | 'open' | 'closed';
  readonly opens: string | null;
  /** The first moment at which it is closed. */
  readonly closes: string | null;
  readonly zone: string;
  /** Seconds until the clock alone changes any of this. */
  readonly changesIn: number;
  readonly triesLeft: number | null;
  readonly game: string;
  readonly options: Loose;
  readonly messages: object;
  readonly levels: readonly Level[];
  readonly entry: Entry;
  readonly prizes: readonly Prize[];
  readonly rehearsal: boolean;
}

/** The prizes that the form would claim, or sign up for. */
export const claimable = (status: Status | undefined, state?: 'won'): Prize[] =>
  status?.prizes.filter((prize) => prize.state === 'won' || (!state && prize.state === 'enterable')) ?? [];

/** The first level that is still to be won, from the one after `after` and then from the start. */
export function nextLevel({ levels }: Status, after?: string): Level | undefined {
  const following = levels.slice(levels.findIndex(({ id }) => id === after) + 1);
  return [...following, ...levels].find(({ open, stars }) => open && !stars);
}

/** Why this player can win nothing today by playing, if that is so. */
export function nothingToWin({ prizes }: Status): 'all-claimed' | 'gone-today' | 'all-gone' | undefined {
  const has = (...states: Prize['state'][]) => prizes.some(({ state }) => states.includes(state));
  if (!prizes.length || has('available', 'won', 'enterable', 'entered')) return undefined;
  return has('out-today') ? 'gone-today' : has('claimed', 'redeemed') ? 'all-claimed' : 'all-gone';
}

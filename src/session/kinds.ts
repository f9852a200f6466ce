/** What follows from a game's kind. */
interface KindRules {
  /** The visitor plays it. Otherwise it moves by itself. */
  readonly isVisitors: boolean;
  /** It fires the game events, uses a try, and can be a best. */
  readonly isCounted: boolean;
  /** It comes back after a reload, where the element stores anything. */
  readonly isSaved: boolean;
  /** Its score goes to the server that dealt it. */
  readonly isPosted: boolean;
  /** A link may challenge a friend to it. */
  readonly isShared: boolean;
}

const NOTHING = { isVisitors: false, isCounted: false, isSaved: false, isPosted: false, isShared: false };

/** Every kind of game that can be on the board. */
export const KINDS = {
  /** Stands on the board until the dealer has dealt, and cannot be played. */
  sample: { ...NOTHING, isVisitors: true },
  /** The visitor's game, made from the options. */
  own: { isVisitors: true, isCounted: true, isSaved: true, isPosted: false, isShared: true },
  /** The visitor's game, from a dealer. */
  dealt: { isVisitors: true, isCounted: true, isSaved: true, isPosted: true, isShared: true },
  /** Played for its own sake. */
  practice: { ...NOTHING, isVisitors: true },
  /** A record that is being watched. */
  replay: NOTHING,
  /** Played by `autoplay`. */
  bot: NOTHING,
} as const satisfies Record<string, KindRules>;

export type Kind = keyof typeof KINDS;

/** A sample holds the place of a game that will count. */
export const isOrWillBeCounted = (kind: Kind): boolean => KINDS[kind].isCounted || kind === 'sample';

/** What follows from a game's kind. */
interface KindRules {
  /** The visitor plays it. Otherwise it moves by itself. */
  readonly isVisitors: boolean;
  /** It uses a try, and can be a best or a form's value. */
  readonly isCounted: boolean;
  /** It comes back after a reload, where the element stores anything. */
  readonly isSaved: boolean;
  /** Its score goes to the server that dealt it. */
  readonly isPosted: boolean;
  /** A link may challenge a friend to it. */
  readonly isShared: boolean;
  /** Other people are playing it now, so nobody here can pause it, restart it or change its options. */
  readonly isLive: boolean;
}

const NOTHING = {
  isVisitors: false,
  isCounted: false,
  isSaved: false,
  isPosted: false,
  isShared: false,
  isLive: false,
};
const OWN = { ...NOTHING, isVisitors: true, isCounted: true, isSaved: true, isShared: true };

/** Every kind of game that can be on the board. */
export const KINDS = {
  /** Stands on the board until the dealer has dealt, and cannot be played. */
  sample: { ...NOTHING, isVisitors: true },
  /** The visitor's game, made from the options. */
  own: OWN,
  /** The visitor's game, from a dealer. */
  dealt: { ...OWN, isPosted: true },
  /** Played for its own sake. */
  practice: { ...NOTHING, isVisitors: true },
  /** A record that is being watched. */
  replay: NOTHING,
  /** Played by `autoplay`. */
  bot: NOTHING,
  /** The visitor's game in a room. */
  shared: { ...NOTHING, isVisitors: true, isLive: true },
  /** Somebody else's game in a room. */
  watched: { ...NOTHING, isLive: true },
} as const satisfies Record<string, KindRules>;

export type Kind = keyof typeof KINDS;

/** A sample holds the place of a game that will count. */
export const isOrWillBeCounted = (kind: Kind): boolean => KINDS[kind].isCounted || kind === 'sample';

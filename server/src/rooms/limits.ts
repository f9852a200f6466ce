const HOUR_MS = 60 * 60 * 1000;

/** A room is erased once nothing has happened in it for this long. */
export const QUIET_MS = 24 * HOUR_MS;
/** For so long after it was opened, its link is still known to be an expired one. */
export const REMEMBERED_MS = 90 * QUIET_MS;
/** Of one game's log, so that a room is always quick to load. */
export const MOST_ENTRIES = 200_000;

/** These two hold for one address, unless `rateLimit` is 0. */
export const ROOMS_AN_ADDRESS = 200;
export const SOCKETS_AN_ADDRESS = 200;

/** In one room, at one process. */
export const MOST_WATCHERS = 50;
export const TABS_A_PLAYER = 8;

export const MESSAGE_BYTES = 32 * 1024;
export const MESSAGES_A_SECOND = 30;
/** A connection that was held up delivers many at once. */
export const MESSAGE_BURST = 200;

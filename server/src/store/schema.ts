import type { Kysely } from 'kysely';

/**
 * Times are milliseconds since 1970. `day` is `YYYY-MM-DD`, and a list is named `board` or `board/day`.
 * `player` is a keyed digest, which can go on counting tries and prizes once `account` has been erased.
 */
export interface Tables {
  /** `daily` is a zone, empty for none, or null where the database is older than that column. */
  boards: {
    name: string;
    game: string;
    options: string;
    daily: string | null;
    closes: number | null;
    keep: number | null;
    /** Their ids, parted by spaces. */
    levels: string | null;
  };
  seeds: { list: string; seed: string };
  tickets: {
    id: string;
    board: string;
    list: string;
    player: string;
    account: string | null;
    day: string;
    seed: string;
    /** The digest of the `Idempotency-Key` that asked for it. */
    request_key: string | null;
    /** Empty in a campaign with no levels, and null outside a campaign. */
    level: string | null;
    /** Its level's rule options when it was dealt, as JSON. */
    options: string | null;
  };
  scores: {
    id: string;
    board: string;
    list: string;
    ticket: string;
    /** Tells a repeat of the post from another record. */
    digest: string;
    /** As it was first answered. */
    rank: number;
    result: string;
    /** The measure, negated where higher is better. */
    sort_key: number;
    /** Its ticket's. */
    level: string | null;
    day: string | null;
    /** Emptied when the score is deleted, unless it was redeemed. */
    player: string;
    /** These five are emptied when the score is deleted. The rest stays, so that its post cannot bring it back. */
    account: string | null;
    name: string;
    record: string;
    redeem_key: string | null;
    redeem_answer: string | null;
    redeemed_at: number | null;
    deleted_at: number | null;
  };
  bests: { list: string; player: string; sort_key: number; score: string };
  tallies: { list: string; depth: number; parent: number; bucket: number; players: number };
  /** A level that a player has been dealt: their most `stars` (0 until it is won) and `points`, and their best score. */
  progress: {
    board: string;
    player: string;
    level: string;
    stars: number;
    points: number | null;
    sort_key: number | null;
    score: string | null;
  };
  counts: { board: string; name: string; day: string; total: number };
  /** One player's claim to one prize. It has no code while it is only an entry for a `top` prize. */
  claims: {
    id: string;
    board: string;
    prize: string;
    /** As it was promised. */
    label: string;
    player: string;
    /** These three are emptied when the person is erased, or after `keep`. `network` is a digest. */
    account: string | null;
    email: string | null;
    network: string | null;
    /** The digest of the person behind `email`. */
    address: string | null;
    /** The wordings that were ticked at `entered_at`, or empty text. */
    consent: string;
    opt_in: string;
    entered_at: number;
    lang: string;
    corrections: number;
    code: string | null;
    code_key: string | null;
    claimed_at: number | null;
    /** Null where the code is shown on the screen. */
    mail: 'waiting' | 'sent' | 'failed' | null;
    redeemed_at: number | null;
    /** Both are null where the owner redeemed it. */
    shop: string | null;
    shop_id: string | null;
    redeem_key: string | null;
  };
  /** Every address, as its digest, that has had a prize. These are never erased. */
  holders: { board: string; address: string; prize: string; player: string };
  /** Who placed for each `top` prize, and who has won every level. */
  winners: { board: string; player: string; prize: string };
  /** The owner's own codes that are yet to be given out. */
  codes: { code_key: string; board: string; prize: string; code: string };
  /** `token` is a digest. */
  shops: { id: string; name: string; token: string };
  removed_names: { digest: string };
  /** What is yet to be sent about a claim. A mail is written from the claim as it goes, so its `body` is empty or `only-copy`. */
  outbox: {
    id: string;
    kind: 'mail' | 'webhook';
    board: string;
    claim: string;
    body: string;
    attempts: number;
    due_at: number;
    problem: string;
  };
  /** `network` is a digest of the inviter's address. It is emptied when the room expires. */
  rooms: { id: string; table_name: string; network: string; opened_at: number; is_open: number };
  /** A room's log. An entry that `is_whole` holds all of the room, so none before it need be read. */
  room_entries: { room: string; seq: number; is_whole: number; at: number; body: string };
  /** The processes that have connections to rooms. */
  room_hosts: { id: string; alive_at: number };
  secrets: { name: string; value: string };
  /** One row: when a process last reached the database, and the outages before that as JSON. */
  uptime: { alive_at: number; outages: string };
}

export type Database = Kysely<Tables>;
export type Ticket = Tables['tickets'];
export type Score = Tables['scores'];
export type Progress = Tables['progress'];
export type Claim = Tables['claims'];
export type RoomRow = Tables['room_entries'];
export type Message = Tables['outbox'];

export const listName = (board: string, day: string | null): string => (day ? `${board}/${day}` : board);
export const dayOfList = (list: string): string | null => list.split('/')[1] ?? null;

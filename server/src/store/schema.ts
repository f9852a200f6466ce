import type { Kysely } from 'kysely';

/**
 * Times are milliseconds since 1970. `day` is `YYYY-MM-DD`, and a list is named `board` or `board/day`.
 * `player` is a keyed digest, which can go on counting tries and prizes once `account` has been erased.
 */
export interface Tables {
  /** `daily` is a zone, empty for none, or null where the database is older than that column. */
  boards: { name: string; game: string; options: string; daily: string | null };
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
  secrets: { name: string; value: string };
  /** One row: when a process last reached the database, and the outages before that as JSON. */
  uptime: { alive_at: number; outages: string };
}

export type Database = Kysely<Tables>;
export type Ticket = Tables['tickets'];
export type Score = Tables['scores'];

export const listName = (board: string, day: string | null): string => (day ? `${board}/${day}` : board);
export const dayOfList = (list: string): string | null => list.split('/')[1] ?? null;

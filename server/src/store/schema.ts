import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970. `day` is `YYYY-MM-DD`, and a list is named `board` or `board/day`. */
export interface Tables {
  boards: { name: string; game: string; options: string };
  seeds: { list: string; seed: string };
  tickets: { id: string; board: string; list: string; player: string; day: string; seed: string };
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
    /** These three are emptied when the score is deleted. The rest stays, so that its post cannot bring it back. */
    player: string;
    name: string;
    record: string;
    redeemed_at: number | null;
    deleted_at: number | null;
  };
  bests: { list: string; player: string; sort_key: number; score: string };
  tallies: { list: string; depth: number; parent: number; bucket: number; players: number };
}

export type Database = Kysely<Tables>;
export type Ticket = Tables['tickets'];
export type Score = Tables['scores'];

export const listName = (board: string, day: string | null): string => (day ? `${board}/${day}` : board);
export const dayOfList = (list: string): string | null => list.split('/')[1] ?? null;

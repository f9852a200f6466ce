import { idPrefix, randomHex } from '../ids.js';
import type { Database, Ticket } from './schema.js';

export async function findSeed(db: Database, list: string): Promise<string | undefined> {
  return (await db.selectFrom('seeds').select('seed').where('list', '=', list).executeTakeFirst())?.seed;
}

/** Drawn at the day's first game, so there is nothing to work out before. The caller holds the board's lock. */
export async function dailySeed(locked: Database, list: string): Promise<string> {
  const found = await findSeed(locked, list);
  if (found) return found;
  const seed = randomHex();
  await locked.insertInto('seeds').values({ list, seed }).execute();
  return seed;
}

/** Returns the ticket, or the earlier one if that player has sent its key before. */
export const addTicket = (db: Database, ticket: Ticket): Promise<Ticket> =>
  db
    .insertInto('tickets')
    .values(ticket)
    .onConflict((it) => it.columns(['board', 'player', 'request_key']).doUpdateSet({ board: ticket.board }))
    .returningAll()
    .executeTakeFirstOrThrow();

/** How many tickets a player has on a day. */
export async function countTries(
  db: Database,
  { board, day, player }: Pick<Ticket, 'board' | 'day' | 'player'>,
): Promise<number> {
  const { tries } = await db
    .selectFrom('tickets')
    .select((it) => it.fn.countAll().as('tries'))
    .where((it) => it.and({ board, day, player }))
    .executeTakeFirstOrThrow();
  return Number(tries);
}

export const ticketsSince = (db: Database, board: string, time: number) =>
  db.selectFrom('tickets').where('board', '=', board).where('id', '>=', idPrefix(time));

/** Whether a ticket that was dealt at `since` or later, on any day or on that one, has no score yet. */
export async function hasUnusedTicket(db: Database, board: string, since: number, day?: string): Promise<boolean> {
  const unused = await ticketsSince(db, board, since)
    .select('id')
    .where((it) => it.and({ day }))
    .where((it) => it.not(it.exists(it.selectFrom('scores').select('id').whereRef('ticket', '=', 'tickets.id'))))
    .limit(1)
    .execute();
  return unused.length > 0;
}

/** The ticket under each id, if there is one, with the id of the score that used it. */
export async function findTickets(db: Database, ids: string[]) {
  const tickets = await db
    .selectFrom('tickets')
    .selectAll()
    .select((it) => it.selectFrom('scores').select('id').whereRef('ticket', '=', 'tickets.id').as('score'))
    .where('id', 'in', ids)
    .execute();
  return ids.map((id) => tickets.find((ticket) => ticket.id === id));
}

const SWEEP_ROWS = 2000;

/** Forgets some of the tickets dealt before `day`, and tells whether more are left. */
export async function sweepTickets(db: Database, board: string, day: string): Promise<boolean> {
  const old = db.selectFrom('tickets').select('id').where('board', '=', board).where('day', '<', day).limit(SWEEP_ROWS);
  const { numDeletedRows } = await db.deleteFrom('tickets').where('id', 'in', old).executeTakeFirstOrThrow();
  return Number(numDeletedRows) === SWEEP_ROWS;
}

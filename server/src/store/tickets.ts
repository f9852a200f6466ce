import { randomHex } from '../ids.js';
import { withBoard } from './database.js';
import type { Database, Ticket } from './schema.js';

/** Drawn at the day's first game, so there is nothing to work out before. */
export async function dailySeed(db: Database, list: string): Promise<string> {
  const stored = db.selectFrom('seeds').select('seed').where('list', '=', list);
  const found = await stored.executeTakeFirst();
  if (found) return found.seed;
  await db
    .insertInto('seeds')
    .values({ list, seed: randomHex() })
    .onConflict((it) => it.doNothing())
    .execute();
  return (await stored.executeTakeFirstOrThrow()).seed;
}

/** False if the player has used the day's `tries`, of which 0 is no limit. */
export async function addTicket(db: Database, ticket: Ticket, tries: number): Promise<boolean> {
  const insert = async (into: Database) => Boolean(await into.insertInto('tickets').values(ticket).execute());
  if (!tries) return insert(db);
  return withBoard(db, ticket.board, async (locked) => {
    const { used } = await locked
      .selectFrom('tickets')
      .select((it) => it.fn.countAll().as('used'))
      .where('board', '=', ticket.board)
      .where('day', '=', ticket.day)
      .where('player', '=', ticket.player)
      .executeTakeFirstOrThrow();
    return Number(used) < tries && insert(locked);
  });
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

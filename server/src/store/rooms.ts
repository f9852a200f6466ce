import { sql } from 'kysely';
import type { Database, RoomRow, Tables } from './schema.js';

/** Keeps a statement within both databases' limits on its values. */
const ROOMS_A_QUERY = 500;

export function addRoom(db: Database, room: Tables['rooms'], first: RoomRow): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction.insertInto('rooms').values(room).execute();
    await transaction.insertInto('room_entries').values(first).execute();
  });
}

export const findRoom = (db: Database, id: string): Promise<Tables['rooms'] | undefined> =>
  db.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();

/** Of one network, or of all. */
export async function countOpenRooms(db: Database, network?: string): Promise<number> {
  const { count } = await db
    .selectFrom('rooms')
    .select((it) => it.fn.countAll().as('count'))
    .where('is_open', '=', 1)
    .$if(network !== undefined, (query) => query.where('network', '=', network as string))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Rows of different rooms. Each is stored unless another process has taken its `seq`, and the answer says which were. */
export async function appendRows(db: Database, rows: readonly RoomRow[]): Promise<boolean[]> {
  // In one order everywhere, so that two processes never each wait for a row of the other's.
  const stored = await db
    .insertInto('room_entries')
    .values(rows.toSorted((first, second) => (first.room < second.room ? -1 : 1)))
    .onConflict((conflict) => conflict.doNothing())
    .returning('room')
    .execute();
  const rooms = new Set(stored.map(({ room }) => room));
  return rows.map(({ room }) => rooms.has(room));
}

/** A room's log, from the last entry that holds the whole room. */
export const loadRows = (db: Database, room: string): Promise<RoomRow[]> =>
  db
    .selectFrom('room_entries')
    .selectAll()
    .where('room', '=', room)
    .where('seq', '>=', (it) =>
      it
        .selectFrom('room_entries')
        .select(({ fn }) => fn.max('seq').as('seq'))
        .where('room', '=', room)
        .where('is_whole', '=', 1),
    )
    .orderBy('seq')
    .execute();

/** What these rooms' logs hold beyond each one's `seq`, in order. */
export async function newerRows(db: Database, known: readonly { id: string; seq: number }[]): Promise<RoomRow[]> {
  const found: RoomRow[][] = [];
  for (let first = 0; first < known.length; first += ROOMS_A_QUERY) {
    const pairs = known.slice(first, first + ROOMS_A_QUERY).map(({ id, seq }) => sql`(${id}, cast(${seq} as integer))`);
    const { rows } = await sql<RoomRow>`select entry.* from (values ${sql.join(pairs)}) as known
      cross join room_entries as entry
      where entry.room = known.column1 and entry.seq > known.column2 order by entry.seq`.execute(db);
    found.push(rows);
  }
  return found.flat();
}

/** Notes that this process is alive, and returns those that have been since `since`. */
export async function beatAsHost(db: Database, id: string, now: number, since: number): Promise<Set<string>> {
  await db
    .insertInto('room_hosts')
    .values({ id, alive_at: now })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ alive_at: now }))
    .execute();
  const alive = await db.selectFrom('room_hosts').select('id').where('alive_at', '>', since).execute();
  return new Set(alive.map((host) => host.id));
}

/** Erases the rooms that have been quiet since `quietSince`. Their ids stay until `forgetBefore`, to tell them from mistyped ones. */
export async function sweepRooms(db: Database, quietSince: number, forgetBefore: number): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const recent = transaction.selectFrom('room_entries').select('room').where('at', '>', quietSince);
    await transaction
      .updateTable('rooms')
      .set({ is_open: 0, network: '' })
      .where('is_open', '=', 1)
      .where('opened_at', '<=', quietSince)
      .where((it) => it.not(it.exists(recent.where('room', '=', sql.ref<string>('rooms.id')))))
      .execute();
    const closed = transaction.selectFrom('rooms').select('id').where('is_open', '=', 0);
    await transaction.deleteFrom('room_entries').where('room', 'in', closed).execute();
    await transaction.deleteFrom('rooms').where('is_open', '=', 0).where('opened_at', '<', forgetBefore).execute();
    await transaction.deleteFrom('room_hosts').where('alive_at', '<', quietSince).execute();
  });
}

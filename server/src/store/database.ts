import { Kysely } from 'kysely';
import { Refusal, SetupError, messageOf } from '../errors.js';
import { migrate } from './migrations.js';
import { postgresDialect } from './postgres.js';
import type { Database } from './schema.js';
import { sqliteDialect } from './sqlite.js';

/** Opens a SQLite file or a `postgres://` URL, and brings its format up to date. */
export async function openDatabase(address: string): Promise<Database> {
  const isSqlite = !/^postgres(ql)?:\/\//i.test(address);
  // SQLite takes these for a database that is gone when the process ends.
  if (isSqlite && /^(|:memory:|\w+:\/\/.*)$/.test(address.trim()))
    throw new SetupError('--db must be the path of a SQLite file, or a postgres:// URL');
  let db: Database | undefined;
  try {
    db = new Kysely({ dialect: isSqlite ? sqliteDialect(address) : postgresDialect(address) });
    await migrate(db, isSqlite);
    return db;
  } catch (error) {
    await db?.destroy();
    // A URL may hold a password.
    throw new SetupError(`${isSqlite ? address : 'The PostgreSQL database'} cannot be opened: ${messageOf(error)}`);
  }
}

/** Whatever keeps the database from answering, the caller should try again. */
export const reach = <Value>(work: Promise<Value>): Promise<Value> =>
  work.catch((cause) => {
    throw new Refusal('unavailable', 'The database cannot be reached. Try again soon', { cause });
  });

/** A transaction that no other of that board overlaps, in any process. */
export const withBoard = <Value>(db: Database, name: string, work: (db: Database) => Promise<Value>): Promise<Value> =>
  db.transaction().execute(async (transaction) => {
    // A write takes the row's lock in PostgreSQL, and the file's in SQLite.
    await transaction
      .updateTable('boards')
      .set((it) => ({ game: it.ref('game') }))
      .where('name', '=', name)
      .execute();
    return work(transaction);
  });

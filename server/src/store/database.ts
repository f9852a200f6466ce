import { Kysely } from 'kysely';
import { Refusal, SetupError, messageOf } from '../errors.js';
import { migrate } from './migrations/migrate.js';
import { POSTGRES } from './postgres.js';
import type { Database } from './schema.js';
import { SQLITE } from './sqlite.js';

const SLOW_START_MS = 5000;

/**
 * Opens a SQLite file or a `postgres://` URL. Its format is brought up to date and `prepare` is run in one transaction,
 * which has no time limit and which other starting processes wait for. A start that fails changes nothing.
 */
export async function openDatabase(address: string, prepare?: (db: Database) => Promise<void>): Promise<Database> {
  const engine = /^postgres(ql)?:\/\//i.test(address) ? POSTGRES : SQLITE;
  // SQLite takes these for a database that is gone when the process ends.
  if (engine === SQLITE && /^(|:memory:|\w+:\/\/.*)$/.test(address.trim()))
    throw new SetupError('--db must be the path of a SQLite file, or a postgres:// URL');
  const notice = setTimeout(console.error, SLOW_START_MS, 'The database is being migrated, or is locked. Waiting');
  let unlimited: Database | undefined;
  try {
    unlimited = new Kysely({ dialect: engine.dialect(address, 0) });
    await unlimited.transaction().execute(async (transaction) => {
      await migrate(transaction, engine);
      await prepare?.(transaction);
    });
    return new Kysely({ dialect: engine.dialect(address, engine.timeoutMs) });
  } catch (error) {
    if (error instanceof SetupError) throw error;
    // A URL may hold a password.
    const name = engine === SQLITE ? address : 'The PostgreSQL database';
    throw new SetupError(`${name} cannot be opened: ${messageOf(error)}`);
  } finally {
    clearTimeout(notice);
    await unlimited?.destroy();
  }
}

/** Whatever keeps the database from answering, the caller should try again. */
export const reach = <Value>(work: Promise<Value>): Promise<Value> =>
  work.catch((cause) => {
    if (cause instanceof Refusal) throw cause;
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

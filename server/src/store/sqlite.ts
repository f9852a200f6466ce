import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
  type DatabaseConnection,
  type SqliteDatabase,
} from 'kysely';
import type { Engine } from './engine.js';
import type { Database } from './schema.js';

const MOST_STATEMENTS = 500;
const LONGEST_PAUSE_MS = 50;

function withStatementCache(file: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => file.close(),
    prepare(text) {
      if (statements.size > MOST_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? file.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

const isBusy = (error: unknown) => error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');

/**
 * SQLite's own wait for a locked file would block the thread. So a statement that meets a lock gives up the one
 * connection and tries again later, while other requests read, or wait alongside it.
 */
class WaitingDriver extends SqliteDriver {
  readonly #file: Sqlite.Database;
  readonly #timeoutMs: number;

  constructor(path: string, timeoutMs: number) {
    const file = new Sqlite(path, { timeout: 0 });
    super({ database: withStatementCache(file) });
    this.#file = file;
    this.#timeoutMs = timeoutMs || Infinity;
  }

  override async init(): Promise<void> {
    await super.init();
    const connection = await this.acquireConnection();
    // A commit is on the disk before it is acknowledged, and what is erased is overwritten.
    for (const pragma of ['journal_mode = wal', 'synchronous = full', 'secure_delete = on'])
      await connection.executeQuery(CompiledQuery.raw(`pragma ${pragma}`));
  }

  /** The real connection is held only for one statement, or for one transaction. */
  override async acquireConnection(): Promise<DatabaseConnection> {
    let held: DatabaseConnection | undefined;
    return {
      executeQuery: async (query) => {
        const deadline = performance.now() + this.#timeoutMs;
        for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
          held ??= await super.acquireConnection();
          try {
            return await held.executeQuery(query);
          } catch (error) {
            if (!isBusy(error) || performance.now() > deadline) throw error;
          } finally {
            if (!this.#file.inTransaction) {
              held = undefined;
              await super.releaseConnection();
            }
          }
          await sleep(pause);
        }
      },
      streamQuery() {
        throw new Error('Queries are not streamed');
      },
    };
  }

  override async releaseConnection(): Promise<void> {}

  /** The lock is taken first, so that no later statement of the transaction has to wait. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** SQLite's log holds old copies of rows until it is written over, so it is emptied after something is erased. */
export async function emptyLog(db: Database): Promise<void> {
  if (db.getExecutor().adapter instanceof SqliteAdapter) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

export const SQLITE: Engine = {
  timeoutMs: 2000,
  dialect: (path, timeoutMs) => ({
    createDriver: () => new WaitingDriver(path, timeoutMs),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  }),
  // Every transaction holds the whole file.
  lockMigrations: async () => {},
  hasTable: async (db, name) =>
    (await sql`select 1 from sqlite_master where name = ${name}`.execute(db)).rows.length > 0,
};

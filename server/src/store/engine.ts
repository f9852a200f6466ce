import type { Dialect } from 'kysely';
import type { Database } from './schema.js';

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  /** How long a request waits for the database. */
  readonly timeoutMs: number;
  /** A statement that runs out of time has no effect. 0 is no limit. */
  dialect(address: string, timeoutMs: number): Dialect;
  /** Keeps other processes from migrating until the transaction ends. */
  lockMigrations(transaction: Database): Promise<unknown>;
  hasTable(db: Database, name: string): Promise<boolean>;
}

import { PostgresDialect, sql, type PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import type { Engine } from './engine.js';
import { openPool } from './postgres-pool.js';

/** How much longer than PostgreSQL's own limit to wait, before taking a connection for dead. */
const SILENCE_MS = 1000;
/** Any number that no other application locks. */
const MIGRATION_LOCK = 0x61726361_6465;

/**
 * Every statement runs in a transaction that sets its own time limits, since PgBouncer neither passes such settings on
 * at connection nor keeps a session's. PostgreSQL then ends the wait itself, and commits only when it is told to.
 * A connection that has failed may be dead or inside a transaction, so it is closed and never lent again.
 */
function lend(client: pg.PoolClient, timeoutMs: number): PostgresPoolClient {
  // A server process that hangs must not keep a board locked for the others.
  const begin = `begin isolation level read committed; set local statement_timeout = ${timeoutMs};
    set local idle_in_transaction_session_timeout = ${timeoutMs}`;
  let failure: Error | undefined;
  let isInTransaction = false;

  async function send(text: string, values?: unknown[]) {
    if (failure) throw failure;
    return client.query(text, values).catch((error: Error) => {
      throw (failure = error);
    });
  }

  async function query(text: string, values: unknown[]) {
    if (isInTransaction) return send(text, values);
    // Kysely borrows a connection for one statement, or for one transaction.
    isInTransaction = text === 'begin';
    if (isInTransaction) return send(begin);
    // A read takes one round trip. A write is committed only once it is known to have been in time.
    const isRead = text.startsWith('select');
    const [, result] = await Promise.all([send(begin), send(text, values), isRead && send('commit')]);
    if (!isRead) await send('commit');
    return result;
  }

  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(failure) };
}

export const POSTGRES: Engine = {
  timeoutMs: 5000,
  dialect(address, timeoutMs) {
    const { connect, end } = openPool(address, timeoutMs && timeoutMs + SILENCE_MS);
    return new PostgresDialect({ pool: { connect: async () => lend(await connect(), timeoutMs), end } });
  },
  lockMigrations: (transaction) => sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction),
  hasTable: async (db, name) =>
    (await sql`select 1 where to_regclass(${name}) is not null`.execute(db)).rows.length > 0,
};

import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';

const TIMEOUT_MS = 5000;

/** A connection that has failed may be dead or inside a transaction, so it is closed and never lent again. */
function lend(client: pg.PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  const query = async (text: string, values: unknown[]) => {
    if (failure) throw failure;
    return client.query(text, values).catch((error: Error) => {
      throw (failure = error);
    });
  };
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(failure) };
}

export function postgresDialect(connectionString: string): Dialect {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    // A server process that hangs must not keep a board locked for the others.
    idle_in_transaction_session_timeout: TIMEOUT_MS,
  });
  // A lost connection is also an event, which would end the process. The query that meets it reports it.
  const ignore = () => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool: { connect: async () => lend(await pool.connect()), end: () => pool.end() } });
}

import Sqlite from 'better-sqlite3';
import { SqliteDialect, type Dialect } from 'kysely';

/** The whole process waits while another holds the file, so the wait is short. */
const BUSY_MS = 2000;
const MOST_STATEMENTS = 500;

export function sqliteDialect(path: string): Dialect {
  const file = new Sqlite(path, { timeout: BUSY_MS });
  file.pragma('journal_mode = wal');
  // A commit is on the disk before it is acknowledged.
  file.pragma('synchronous = full');
  const statements = new Map<string, Sqlite.Statement>();
  return new SqliteDialect({
    database: {
      close: () => file.close(),
      prepare(text) {
        if (statements.size > MOST_STATEMENTS) statements.clear();
        const statement = statements.get(text) ?? file.prepare(text);
        statements.set(text, statement);
        return statement;
      },
    },
  });
}

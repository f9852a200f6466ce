import { Migrator, sql, type ColumnDataType, type Kysely, type Migration } from 'kysely';
import type { Database } from './schema.js';

const NUMBER = 'double precision';

function table(db: Kysely<unknown>, name: string, key: string[], columns: Record<string, ColumnDataType>) {
  return Object.entries(columns)
    .reduce(
      (builder, [column, type]) => builder.addColumn(column, type, (it) => it.notNull()),
      db.schema.createTable<string>(name),
    )
    .addPrimaryKeyConstraint(`${name}_key`, key as never[]);
}

const index = (db: Kysely<unknown>, name: string, columns: string[]) =>
  db.schema
    .createIndex([name, ...columns].join('_'))
    .on(name)
    .columns(columns);

/** A released migration is never edited; a change of format is a further one. */
const MIGRATIONS: Record<string, Migration> = {
  '001-scores': {
    async up(db) {
      const steps = [
        table(db, 'boards', ['name'], { name: 'text', game: 'text', options: 'text' }),
        table(db, 'seeds', ['list'], { list: 'text', seed: 'text' }),
        table(db, 'tickets', ['id'], {
          id: 'text',
          board: 'text',
          list: 'text',
          player: 'text',
          day: 'text',
          seed: 'text',
        }),
        index(db, 'tickets', ['board', 'day', 'player']),
        table(db, 'scores', ['board', 'id'], {
          id: 'text',
          board: 'text',
          list: 'text',
          ticket: 'text',
          digest: 'text',
          rank: 'integer',
          result: 'text',
          sort_key: NUMBER,
          player: 'text',
          name: 'text',
        })
          .addColumn('redeemed_at', NUMBER)
          .addColumn('deleted_at', NUMBER)
          // Last, since SQLite reads through a long value to reach the columns after it.
          .addColumn('record', 'text', (it) => it.notNull()),
        index(db, 'scores', ['ticket']).unique(),
        index(db, 'scores', ['list', 'player']),
        table(db, 'bests', ['list', 'player'], { list: 'text', player: 'text', sort_key: NUMBER, score: 'text' }),
        index(db, 'bests', ['list', 'sort_key', 'score']),
        table(db, 'tallies', ['list', 'depth', 'parent', 'bucket'], {
          list: 'text',
          depth: 'integer',
          parent: NUMBER,
          bucket: NUMBER,
          players: 'integer',
        }),
      ];
      for (const step of steps) await step.execute();
    },
  },
};

export async function migrate(db: Database, isSqlite: boolean): Promise<void> {
  // On SQLite the migrator neither keeps other processes out nor undoes half a migration.
  if (isSqlite) await sql`begin immediate`.execute(db);
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (isSqlite) await (error ? sql`rollback` : sql`commit`).execute(db);
  if (/previously executed migration .* is missing/.test(String(error)))
    throw new Error('it was written by a newer arcade-scores');
  if (error) throw error;
}

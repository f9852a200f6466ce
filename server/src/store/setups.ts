import type { Setup } from '../verifier/jobs.js';
import type { Database } from './schema.js';

/** The game and options that a board's scores were played under, if it has any. */
export async function setupOfScores(db: Database, name: string): Promise<Setup | undefined> {
  const scores = db.selectFrom('scores').select('id').where('board', '=', name).where('deleted_at', 'is', null);
  const row = await db
    .selectFrom('boards')
    .selectAll()
    .where('name', '=', name)
    .where((it) => it.exists(scores))
    .executeTakeFirst();
  return row && { game: row.game, options: JSON.parse(row.options) };
}

export async function saveSetup(db: Database, name: string, { game, options }: Setup): Promise<void> {
  const setup = { game, options: JSON.stringify(options) };
  await db
    .insertInto('boards')
    .values({ name, ...setup })
    .onConflict((it) => it.column('name').doUpdateSet(setup))
    .execute();
}

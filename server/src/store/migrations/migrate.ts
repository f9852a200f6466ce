// Kysely's own migrator locks for a session, which PgBouncer's transaction pooling does not keep.
import type { Engine } from '../engine.js';
import type { Database } from '../schema.js';
import { createTables } from './001-scores.js';
import { digestPlayers } from './002-digests.js';
import { addKeysAndUptime } from './003-keys-and-uptime.js';
import { addCampaigns } from './004-campaigns.js';
import { addRooms } from './005-rooms.js';
import { table } from './builders.js';

/** A released migration is never edited; a change of format is a further one. */
const MIGRATIONS = new Map([
  ['001-scores', createTables],
  ['002-digests', digestPlayers],
  ['003-keys-and-uptime', addKeysAndUptime],
  ['004-campaigns', addCampaigns],
  ['005-rooms', addRooms],
]);

const withLedgers = (db: Database) =>
  db.withTables<Record<'arcade_scores_migration' | 'kysely_migration', { name: string; timestamp: string }>>();

/** The first format was noted in Kysely's default tables, which another application may be using. */
async function moveFirstNote(db: Database, engine: Engine): Promise<void> {
  if (!(await engine.hasTable(db, 'tallies')) || !(await engine.hasTable(db, 'kysely_migration'))) return;
  const ledgers = withLedgers(db);
  const ours = await ledgers.deleteFrom('kysely_migration').where('name', '=', '001-scores').returningAll().execute();
  if (!ours.length) return;
  await ledgers.insertInto('arcade_scores_migration').values(ours).execute();
  if (await ledgers.selectFrom('kysely_migration').select('name').executeTakeFirst()) return;
  for (const name of ['kysely_migration', 'kysely_migration_lock'])
    await db.schema.dropTable(name).ifExists().execute();
}

export async function migrate(transaction: Database, engine: Engine): Promise<void> {
  await engine.lockMigrations(transaction);
  if (!(await engine.hasTable(transaction, 'arcade_scores_migration'))) {
    await table(transaction, 'arcade_scores_migration', ['name'], { name: 'text', timestamp: 'text' }).execute();
    await moveFirstNote(transaction, engine);
  }
  const ledgers = withLedgers(transaction);
  const done = (await ledgers.selectFrom('arcade_scores_migration').select('name').execute()).map(({ name }) => name);
  if (done.some((name) => !MIGRATIONS.has(name))) throw new Error('it was written by a newer arcade-scores');
  for (const [name, run] of MIGRATIONS) {
    if (done.includes(name)) continue;
    await run(transaction);
    const timestamp = new Date(Date.now()).toISOString();
    await ledgers.insertInto('arcade_scores_migration').values({ name, timestamp }).execute();
  }
}

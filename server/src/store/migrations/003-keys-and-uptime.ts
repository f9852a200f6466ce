import { sql } from 'kysely';
import type { Database } from '../schema.js';
import { NUMBER, index, table } from './builders.js';

/** Adds what tells a repeated request, a changed `daily` and an outage. */
export async function addKeysAndUptime(db: Database): Promise<void> {
  const column = (name: string, added: string) => db.schema.alterTable(name).addColumn(added, 'text');
  const steps = [
    column('tickets', 'request_key'),
    index(db, 'tickets', ['board', 'player', 'request_key']).unique(),
    column('scores', 'redeem_key'),
    column('scores', 'redeem_answer'),
    column('boards', 'daily'),
    table(db, 'uptime', ['id'], { id: 'integer', alive_at: NUMBER, outages: 'text' }),
  ];
  for (const step of steps) await step.execute();
  await sql`insert into uptime values (1, ${Date.now()}, '[]')`.execute(db);
}

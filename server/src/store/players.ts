import { createHmac } from 'node:crypto';
import type { Database } from './schema.js';

/** What is stored in place of a person. This is part of the stored format. */
export const digestOf = (key: string, person: string): string =>
  createHmac('sha256', key).update(person).digest('base64url');

export async function findDigestKey(db: Database): Promise<string> {
  const key = await db.selectFrom('secrets').select('value').where('name', '=', 'digest').executeTakeFirstOrThrow();
  return key.value;
}

export const scoresOf = (db: Database, player: string) =>
  db.selectFrom('scores').where('player', '=', player).where('deleted_at', 'is', null);

export const renameScores = (db: Database, player: string, name: string) =>
  db
    .updateTable('scores')
    .set({ name })
    .where('player', '=', player)
    .where('deleted_at', 'is', null)
    .where('name', '!=', name)
    .execute();

import { createHmac } from 'node:crypto';
import type { Database } from './schema.js';

/** What is stored in place of a person. This is part of the stored format. */
export const digestOf = (key: string, person: string): string =>
  createHmac('sha256', key).update(person).digest('base64url');

export async function findSecret(db: Database, name: 'digest' | 'webhook'): Promise<string> {
  return (await db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirstOrThrow()).value;
}

export const scoresOf = (db: Database, player: string) =>
  db.selectFrom('scores').where('player', '=', player).where('deleted_at', 'is', null);

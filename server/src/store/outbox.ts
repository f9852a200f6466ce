import { sql } from 'kysely';
import { newId } from '../ids.js';
import type { Claim, Database, Message } from './schema.js';

/** Adds a message in the transaction that gave rise to it, so that neither is stored without the other. */
export function enqueue(transaction: Database, kind: Message['kind'], { id: claim, board }: Claim, body = '') {
  const now = Date.now();
  return transaction
    .insertInto('outbox')
    .values({ id: newId(now), kind, board, claim, body, problem: '', attempts: 0, due_at: now })
    .execute();
}

/** An address that was corrected away is kept nowhere, not even in a webhook that has yet to go. */
export function readdress(transaction: Database, { id, email }: Claim, newEmail: string | null) {
  const [from, to] = [email, newEmail].map((address) => `"email":${JSON.stringify(address)}`);
  return transaction
    .updateTable('outbox')
    .set({ body: sql`replace(body, ${from}, ${to})` })
    .where('claim', '=', id)
    .execute();
}

/** Takes some of the messages that are due, and keeps other processes from them until `until`. */
export async function takeDue(db: Database, kind: Message['kind'], most: number, until: number): Promise<Message[]> {
  const now = Date.now();
  const due = await db
    .selectFrom('outbox')
    .select('id')
    .where('kind', '=', kind)
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(most)
    .execute();
  if (!due.length) return [];
  const ids = due.map(({ id }) => id);
  return db
    .updateTable('outbox')
    .set({ due_at: until })
    .where('id', 'in', ids)
    .where('due_at', '<=', now)
    .returningAll()
    .execute();
}

export const postpone = (db: Database, id: string, changes: Partial<Message>) =>
  db.updateTable('outbox').set(changes).where('id', '=', id).execute();

export const removeMessage = (db: Database, id: string) => db.deleteFrom('outbox').where('id', '=', id).execute();

const failedOn = (db: Database, board: string) =>
  db.selectFrom('outbox').where('board', '=', board).where('attempts', '>', 0);

/** For each kind, how many messages have failed so far, and one of their reasons. */
export async function failuresOn(db: Database, board: string) {
  const rows = await failedOn(db, board)
    .select(({ fn }) => ['kind', fn.countAll().as('count'), fn.max<string>('problem').as('problem')])
    .groupBy('kind')
    .execute();
  return rows.map((row) => ({ ...row, count: Number(row.count) }));
}

export const retryFailures = (db: Database, board: string) =>
  db.updateTable('outbox').set({ due_at: Date.now() }).where('id', 'in', failedOn(db, board).select('id')).execute();

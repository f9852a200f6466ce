import { sql } from 'kysely';
import { newId } from '../ids.js';
import type { Claim, Database, Message } from './schema.js';

/** When a message is due that its receiver has refused for good. */
export const NEVER = Number.MAX_SAFE_INTEGER;
/** The `body` of a mail whose code no earlier mail can have delivered. */
export const ONLY_COPY = 'only-copy';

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

/** The claims whose code has reached no mailbox, and of which the webhook has heard all. */
export const refusedOutright = (db: Database) =>
  db
    .selectFrom('outbox')
    .select('claim')
    .where((it) => it.and({ kind: 'mail', due_at: NEVER, body: ONLY_COPY }))
    .where('claim', 'not in', db.selectFrom('outbox').select('claim').where('kind', '=', 'webhook'));

/** Resolves to false if the mail is being sent again. */
export async function removeRefusedMail(db: Database, { id }: Claim): Promise<boolean> {
  const refused = db.deleteFrom('outbox').where((it) => it.and({ claim: id, kind: 'mail', due_at: NEVER }));
  return (await refused.returning('id').execute()).length > 0;
}

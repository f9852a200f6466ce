import { randomBytes } from 'node:crypto';
import { sql, type ColumnDataType } from 'kysely';
import type { Database } from '../schema.js';
import { NUMBER, index, table } from './builders.js';

type Columns = Record<string, ColumnDataType>;

const texts = (...names: string[]): Columns => Object.fromEntries(names.map((name) => [name, 'text']));

/** Adds levels, progress, prizes and their codes, shops, and the outbox. */
export async function addCampaigns(db: Database): Promise<void> {
  const optional = (name: string, columns: Columns) =>
    Object.entries(columns).map(([column, type]) => db.schema.alterTable(name).addColumn(column, type));
  const steps = [
    ...optional('boards', { closes: NUMBER, keep: 'integer', levels: 'text' }),
    ...optional('tickets', texts('level', 'options')),
    ...optional('scores', texts('level', 'day')),
    table(db, 'progress', ['board', 'player', 'level'], { ...texts('board', 'player', 'level'), stars: 'integer' }),
    ...optional('progress', { points: NUMBER, sort_key: NUMBER, score: 'text' }),
    index(db, 'progress', ['board', 'sort_key', 'score']),
    table(db, 'counts', ['board', 'name', 'day'], { ...texts('board', 'name', 'day'), total: 'integer' }),
    table(db, 'claims', ['id'], {
      ...texts('id', 'board', 'prize', 'player', 'label', 'consent', 'opt_in', 'lang'),
      entered_at: NUMBER,
      corrections: 'integer',
    }),
    ...optional('claims', {
      ...texts('account', 'email', 'address', 'network', 'code', 'code_key', 'mail', 'shop', 'shop_id', 'redeem_key'),
      claimed_at: NUMBER,
      redeemed_at: NUMBER,
    }),
    index(db, 'claims', ['player', 'board', 'prize']).unique(),
    index(db, 'claims', ['code_key']).unique(),
    index(db, 'claims', ['board', 'id']),
    index(db, 'claims', ['address']),
    index(db, 'claims', ['network']),
    table(db, 'holders', ['board', 'address', 'prize'], texts('board', 'address', 'prize', 'player')),
    table(db, 'winners', ['board', 'player', 'prize'], texts('board', 'player', 'prize')),
    table(db, 'codes', ['code_key'], texts('code_key', 'board', 'prize', 'code')),
    index(db, 'codes', ['board', 'prize', 'code_key']),
    table(db, 'shops', ['id'], texts('id', 'name', 'token')),
    table(db, 'removed_names', ['digest'], texts('digest')),
    table(db, 'outbox', ['id'], {
      ...texts('id', 'kind', 'board', 'claim', 'body', 'problem'),
      attempts: 'integer',
      due_at: NUMBER,
    }),
    index(db, 'outbox', ['kind', 'due_at']),
    index(db, 'outbox', ['claim']),
  ];
  for (const step of steps) await step.execute();
  await sql`insert into secrets values ('webhook', ${`whsec_${randomBytes(24).toString('base64')}`})`.execute(db);
}

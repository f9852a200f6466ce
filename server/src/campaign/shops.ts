// Each shop has a token that works the till and nothing else. Only its digest is stored.
import { hash } from 'node:crypto';
import { Refusal } from '../errors.js';
import { newId, randomHex } from '../ids.js';
import type { Database, Tables } from '../store/schema.js';

export type Shop = Pick<Tables['shops'], 'id' | 'name'>;

const LONGEST_NAME = 80;

const digestOfToken = (token: string) => hash('sha256', token, 'base64url');

const allShops = (db: Database) => db.selectFrom('shops').select(['id', 'name']);

export const listShops = (db: Database): Promise<Shop[]> => allShops(db).orderBy('id').execute();

export const findShop = (db: Database, token: string): Promise<Shop | undefined> =>
  allShops(db).where('token', '=', digestOfToken(token)).executeTakeFirst();

export async function addShop(db: Database, input: unknown) {
  const name = typeof input === 'string' ? input.replace(/[\s\p{Cc}]+/gu, ' ').trim() : '';
  if (!name || name.length > LONGEST_NAME)
    throw new Refusal('bad-request', `A shop's name must have 1 to ${LONGEST_NAME} characters`);
  const [id, token] = [newId(Date.now()), `shop-${randomHex()}`];
  await db
    .insertInto('shops')
    .values({ id, name, token: digestOfToken(token) })
    .execute();
  return { id, name, token };
}

/** What the shop has redeemed keeps its name. */
export async function revokeShop(db: Database, id: string): Promise<boolean> {
  return Boolean(await db.deleteFrom('shops').where('id', '=', id).returning('id').executeTakeFirst());
}

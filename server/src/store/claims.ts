import { sql, type Updateable } from 'kysely';
import type { Claim, Database } from './schema.js';

const PAGE_ROWS = 500;

export const claimsOn = (db: Database, board: string) => db.selectFrom('claims').selectAll().where('board', '=', board);

export const claimsOf = (db: Database, board: string, player: string): Promise<Claim[]> =>
  claimsOn(db, board).where('player', '=', player).orderBy('prize').execute();

export const findClaim = (db: Database, by: 'id' | 'code_key', value: string): Promise<Claim | undefined> =>
  db.selectFrom('claims').selectAll().where(by, '=', value).executeTakeFirst();

export const addClaim = (locked: Database, claim: Omit<Claim, Awarded>): Promise<Claim> =>
  locked.insertInto('claims').values(claim).returningAll().executeTakeFirstOrThrow();

type Awarded = 'code' | 'code_key' | 'mail' | 'claimed_at' | 'redeemed_at' | 'shop' | 'shop_id' | 'redeem_key';

export const changeClaim = (db: Database, { id }: Pick<Claim, 'id'>, changes: Updateable<Claim>): Promise<Claim> =>
  db.updateTable('claims').set(changes).where('id', '=', id).returningAll().executeTakeFirstOrThrow();

/** Some of a board's claims, oldest first, from the one after the id `after`. */
export const pageOfClaims = (db: Database, board: string, after: string): Promise<Claim[]> =>
  claimsOn(db, board).where('id', '>', after).orderBy('id').limit(PAGE_ROWS).execute();

/** How many players have claimed from a network address, which is stored as a digest of itself, the board and the day. */
export async function countFromNetwork(db: Database, network: string): Promise<number> {
  const { players } = await db
    .selectFrom('claims')
    .select((it) => it.fn.count('player').distinct().as('players'))
    .where('network', '=', network)
    .executeTakeFirstOrThrow();
  return Number(players);
}

/** The prizes that other players have had under this address. */
export async function prizesHeld(db: Database, board: string, address: string, player: string): Promise<string[]> {
  const rows = await db
    .selectFrom('holders')
    .select(['prize', 'player'])
    .where((it) => it.and({ board, address }))
    .execute();
  return rows.filter((row) => row.player !== player).map(({ prize }) => prize);
}

/** The claim's address has now had that prize, for good. */
export async function markHeld(locked: Database, { board, address, prize, player }: Claim): Promise<void> {
  if (!address) return;
  await locked
    .insertInto('holders')
    .values({ board, address, prize, player })
    .onConflict((it) => it.doNothing())
    .execute();
}

export const unmarkHeld = (locked: Database, { board, address, prize, player }: Claim) =>
  locked
    .deleteFrom('holders')
    .where((it) => it.and({ board, address: address ?? '', prize, player }))
    .execute();

/** It is as if the player had never claimed that prize, under any address. */
export async function removeClaim(locked: Database, { id, board, prize, player }: Claim): Promise<void> {
  await locked.deleteFrom('claims').where('id', '=', id).execute();
  await locked
    .deleteFrom('holders')
    .where((it) => it.and({ board, prize, player }))
    .execute();
}

/** The `top` prizes that the player's place has won, and `ALL_LEVELS` if they have won that. */
export async function winsOf(db: Database, board: string, player: string): Promise<string[]> {
  const rows = await db
    .selectFrom('winners')
    .select('prize')
    .where((it) => it.and({ board, player }))
    .execute();
  return rows.map(({ prize }) => prize);
}

/** Blanks what names a person in these claims, and drops what was yet to be sent. An entry that has no code goes altogether. */
export async function forgetClaims(transaction: Database, ids: string[]): Promise<void> {
  if (!ids.length) return;
  await transaction.deleteFrom('outbox').where('claim', 'in', ids).execute();
  const entries = await transaction
    .deleteFrom('claims')
    .where('id', 'in', ids)
    .where('code', 'is', null)
    .returningAll()
    .execute();
  for (const entry of entries) await unmarkHeld(transaction, entry);
  await transaction
    .updateTable('claims')
    .set({ email: null, account: null, network: null, mail: sql`case mail when 'waiting' then 'failed' else mail end` })
    .where('id', 'in', ids)
    .execute();
}

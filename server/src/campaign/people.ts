// One person's data, on every board: to export, to erase, and to forget once it has been kept long enough.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refusal } from '../errors.js';
import { timeOf } from '../ids.js';
import { accountPerson } from '../players.js';
import { forgetClaims } from '../store/claims.js';
import { deleteScore } from '../store/owner.js';
import type { Database } from '../store/schema.js';
import { emptyLog } from '../store/sqlite.js';
import { cleanAddress, personOf } from './addresses.js';
import { describeClaim } from './awards.js';
import { DAY_MS, asTime } from './calendar.js';
import { keyOf } from './codes.js';
import { REHEARSAL_MARK } from './rehearsal.js';

const FORGET_ROWS = 500;

type Digest = (text: string) => string;

/** The players behind an address, a code or a signed account. */
async function playersOf(db: Database, digest: Digest, person: unknown): Promise<string[]> {
  if (typeof person !== 'string' || !person.trim())
    throw new Refusal('bad-request', 'person must be an email address, a code or an account');
  const address = cleanAddress(person);
  const claims = await db
    .selectFrom('claims')
    .select('player')
    .where((it) => (address ? it('address', '=', digest(personOf(address))) : it('code_key', '=', keyOf(person))))
    .execute();
  return [digest(accountPerson(person.trim())), ...claims.map(({ player }) => player)];
}

async function dataOf(db: Database, players: string[]) {
  const claims = await db.selectFrom('claims').selectAll().where('player', 'in', players).orderBy('id').execute();
  const scores = await db
    .selectFrom('scores')
    .selectAll()
    .where('player', 'in', players)
    .where('deleted_at', 'is', null)
    .orderBy('id')
    .execute();
  return { claims, scores };
}

const publicName = (board: string) => board.split(REHEARSAL_MARK)[0];

export async function exportPerson(db: Database, digest: Digest, person: unknown) {
  const { claims, scores } = await dataOf(db, await playersOf(db, digest, person));
  return {
    claims: claims.map((claim) => ({ board: publicName(claim.board), ...describeClaim(claim), lang: claim.lang })),
    scores: scores.map(({ board, id, name, account, level, result, record }) => ({
      board: publicName(board),
      id,
      postedAt: asTime(timeOf(id)),
      name: name || null,
      account,
      level: level || null,
      result: JSON.parse(result),
      record: JSON.parse(record),
    })),
  };
}

/** Their codes stay good, and the digests that keep them from a second prize stay too. */
export async function erasePerson(db: Database, digest: Digest, person: unknown) {
  const players = await playersOf(db, digest, person);
  const { claims, scores } = await dataOf(db, players);
  for (const { board, id } of scores) await deleteScore(db, board, id);
  const ids = claims.map(({ id }) => id);
  await db.transaction().execute(async (transaction) => {
    await forgetClaims(transaction, ids);
    await transaction
      .updateTable('tickets')
      .set({ account: null })
      .where('board', 'in', transaction.selectFrom('boards').select('name'))
      .where('player', 'in', players)
      .execute();
  });
  await emptyLog(db);
  return { claims: claims.length, scores: scores.length };
}

/**
 * Forgets addresses `keep` days after their board closed, or after they were given where it never closes. It goes by what
 * the database knows of each board, so it also reaches one that has left the configuration.
 */
export async function forgetOldAddresses(db: Database): Promise<void> {
  for (const { name, closes, keep } of await db.selectFrom('boards').selectAll().execute()) {
    const cutoff = Date.now() - (keep ?? Infinity) * DAY_MS;
    if (keep === null || (closes ?? 0) > cutoff) continue;
    const old = db
      .selectFrom('claims')
      .select('id')
      .where('board', '=', name)
      .where((it) => it('network', 'is not', null).or('email', 'is not', null))
      .$if(closes === null, (it) => it.where('entered_at', '<=', cutoff))
      .limit(FORGET_ROWS);
    for (let rows; (rows = await old.execute()).length; await nextTurn()) {
      const ids = rows.map(({ id }) => id);
      await db.transaction().execute((transaction) => forgetClaims(transaction, ids));
      await emptyLog(db);
    }
  }
}

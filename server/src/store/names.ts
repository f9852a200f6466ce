// The names on scores. A score with none is on no public list.
import { hash } from 'node:crypto';
import { relist } from './bests.js';
import { withBoard } from './database.js';
import { findScore } from './lists.js';
import { scoresOf } from './players.js';
import type { Database } from './schema.js';

/** This is part of the stored format. */
const nameDigest = (name: string) => hash('sha256', name.normalize('NFKC').toLowerCase(), 'base64url');

/** Those of these names that the owner has removed. */
export async function removedAmong(db: Database, names: string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('removed_names')
    .select('digest')
    .where('digest', 'in', names.map(nameDigest))
    .execute();
  return rows.length ? names.filter((name) => rows.some(({ digest }) => digest === nameDigest(name))) : [];
}

/** Puts a name on a player's scores on one board, or with empty text takes it off them. */
async function setName(locked: Database, board: string, player: string, name: string): Promise<void> {
  const changing = scoresOf(locked, player)
    .where('board', '=', board)
    .where('name', name ? '=' : '!=', '');
  const lists = await changing.select('list').distinct().execute();
  if (!lists.length) return;
  await locked.updateTable('scores').set({ name }).where('ticket', 'in', changing.select('ticket')).execute();
  for (const { list } of lists) await relist(locked, list, player);
}

/** Changes the player's name wherever it stands. Their nameless scores get it on this board alone, since it publishes them. */
export async function renameScores(db: Database, board: string, player: string, name: string): Promise<void> {
  const named = scoresOf(db, player).select('ticket').where('name', 'not in', ['', name]);
  await db.updateTable('scores').set({ name }).where('ticket', 'in', named).execute();
  await withBoard(db, board, (locked) => setName(locked, board, player, name));
}

/** Takes a score's name off its player's scores on the board, and bars it from coming back. False if there is no such score. */
export const removeName = (db: Database, board: string, id: string): Promise<boolean> =>
  withBoard(db, board, async (locked) => {
    const score = await findScore(locked, board, id);
    if (!score?.name) return Boolean(score);
    await locked
      .insertInto('removed_names')
      .values({ digest: nameDigest(score.name) })
      .onConflict((it) => it.doNothing())
      .execute();
    await setName(locked, board, score.player, '');
    return true;
  });

import { saveBests } from './add-scores.js';
import { withBoard } from './database.js';
import { scoreWithId } from './lists.js';
import type { Database } from './schema.js';
import { tally } from './tallies.js';

const PAGE_ROWS = 500;

export const findScore = (db: Database, board: string, id: string) =>
  scoreWithId(db, board, id).select(['list', 'player', 'name', 'result', 'sort_key']).executeTakeFirst();

/** True for one caller only, however many ask at once. */
export async function markRedeemed(db: Database, board: string, id: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('scores')
    .set({ redeemed_at: Date.now() })
    .where('board', '=', board)
    .where('id', '=', id)
    .where('redeemed_at', 'is', null)
    .where('deleted_at', 'is', null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** The player's next best takes the score's place. False if there is no such score. */
export const deleteScore = (db: Database, board: string, id: string): Promise<boolean> =>
  withBoard(db, board, async (locked) => {
    const score = await findScore(locked, board, id);
    if (!score) return false;
    const { list, player, sort_key } = score;
    await locked
      .updateTable('scores')
      .set({ deleted_at: Date.now(), player: '', name: '', record: '' })
      .where('board', '=', board)
      .where('id', '=', id)
      .execute();
    const { numDeletedRows } = await locked
      .deleteFrom('bests')
      .where((it) => it.and({ list, player, score: id }))
      .executeTakeFirstOrThrow();
    if (!numDeletedRows) return true;
    const next = await locked
      .selectFrom('scores')
      .select(['list', 'player', 'sort_key', 'id as score'])
      .where((it) => it.and({ list, player }))
      .orderBy('sort_key')
      .orderBy('id')
      .limit(1)
      .execute();
    if (next.length) await saveBests(locked, next);
    await tally(locked, list, [[sort_key, -1], ...next.map((best) => [best.sort_key, 1] as const)]);
    return true;
  });

/** Some of a board's scores, oldest first, from the one after the id `after`. */
export const pageOfScores = (db: Database, board: string, after: string) =>
  db
    .selectFrom('scores')
    .select(['id', 'list', 'name', 'player', 'result', 'redeemed_at'])
    .where('board', '=', board)
    .where('id', '>', after)
    .where('deleted_at', 'is', null)
    .orderBy('id')
    .limit(PAGE_ROWS)
    .execute();

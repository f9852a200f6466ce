import { relist } from './bests.js';
import { withBoard } from './database.js';
import { findScore } from './lists.js';
import { scoresOf } from './players.js';
import { refreshProgress } from './progress.js';
import type { Database, Score } from './schema.js';

const PAGE_ROWS = 500;

/** The tickets of a player's redeemed scores on a list, deleted ones included. */
export const redeemedTickets = (db: Database, list: string, player: string) =>
  db
    .selectFrom('scores')
    .select('ticket')
    .where((it) => it.and({ player, list }))
    .where('redeemed_at', 'is not', null)
    .execute();

export const markRedeemed = (db: Database, { board, id }: Score, key: string | null, answer: string) =>
  db
    .updateTable('scores')
    .set({ redeemed_at: Date.now(), redeem_key: key, redeem_answer: answer })
    .where((it) => it.and({ board, id }))
    .execute();

/** Takes the person out of a score and its ticket, and out of all their tickets if it was their last on the board. */
async function erase(db: Database, { board, id, ticket, player, redeemed_at }: Score): Promise<void> {
  const blank = { account: null, name: '', record: '', redeem_key: null, redeem_answer: null };
  await db
    .updateTable('scores')
    .set({ ...blank, player: redeemed_at === null ? '' : player, deleted_at: Date.now() })
    .where((it) => it.and({ board, id }))
    .execute();
  const others = await scoresOf(db, player).select('board').distinct().execute();
  await db
    .updateTable('tickets')
    .set({ account: null })
    .where((it) => it.and(others.some((other) => other.board === board) ? { id: ticket } : { board, player }))
    .execute();
}

/** The player's next best takes the score's place. False if there is no such score. */
export const deleteScore = (db: Database, board: string, id: string): Promise<boolean> =>
  withBoard(db, board, async (locked) => {
    const score = await findScore(locked, board, id);
    if (!score) return false;
    await erase(locked, score);
    await relist(locked, score.list, score.player);
    await refreshProgress(locked, score);
    return true;
  });

/** Some of a board's scores, oldest first, from the one after the id `after`. A prize that was given stays among them. */
export const pageOfScores = (db: Database, board: string, after: string) =>
  db
    .selectFrom('scores')
    .select(['id', 'list', 'name', 'account', 'result', 'redeemed_at'])
    .where('board', '=', board)
    .where('id', '>', after)
    .where((it) => it('deleted_at', 'is', null).or('redeemed_at', 'is not', null))
    .orderBy('id')
    .limit(PAGE_ROWS)
    .execute();

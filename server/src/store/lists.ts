import type { Measure } from '../logic.js';
import type { Database, Score } from './schema.js';
import { standings } from './tallies.js';

/** All that the public may see of a score, besides its record. */
export interface Row {
  readonly id: string;
  readonly rank: number;
  readonly name: string;
  readonly measure: Measure;
}

function rowOf({ id, name, result }: Pick<Score, 'id' | 'name' | 'result'>, rank: number): Row {
  return { id, rank, name, measure: JSON.parse(result).measure };
}

const bestsOn = (db: Database, list: string) => db.selectFrom('bests').where('bests.list', '=', list);

const withScores = (db: Database, board: string, bests: ReturnType<typeof bestsOn>) =>
  db
    .selectFrom(bests.select(['score', 'sort_key']).as('best'))
    .innerJoin('scores', (join) => join.on('scores.board', '=', board).onRef('scores.id', '=', 'best.score'))
    .select(['id', 'list', 'player', 'name', 'result', 'best.sort_key']);

const scoreWithId = (db: Database, board: string, id: string) =>
  db.selectFrom('scores').where('board', '=', board).where('id', '=', id).where('deleted_at', 'is', null);

export const findScore = (db: Database, board: string, id: string): Promise<Score | undefined> =>
  scoreWithId(db, board, id).selectAll().executeTakeFirst();

/** Equal scores share a rank, and the earlier stands first. */
export async function topRows(db: Database, board: string, list: string, limit: number): Promise<Row[]> {
  const top = bestsOn(db, list).orderBy('sort_key').orderBy('score').limit(limit);
  const scores = await withScores(db, board, top).orderBy('best.sort_key').orderBy('best.score').execute();
  return scores.map((score) => rowOf(score, 1 + scores.findIndex(({ sort_key }) => sort_key === score.sort_key)));
}

/** The best on a list by the player who made the score `id`. */
export async function ownRow(db: Database, board: string, list: string, id: string): Promise<Row | null> {
  const own = bestsOn(db, list).where('player', '=', scoreWithId(db, board, id).select('player'));
  const best = await withScores(db, board, own).executeTakeFirst();
  if (!best) return null;
  const [{ ahead }] = await standings(db, [best]);
  return rowOf(best, 1 + ahead);
}

/** A score at the place that it now takes among the other players' bests. */
export async function currentRow(db: Database, score: Score): Promise<Row> {
  const [{ ahead, best }] = await standings(db, [score]);
  return rowOf(score, 1 + ahead - Number(best < score.sort_key));
}

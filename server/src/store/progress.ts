import type { Result } from '../logic.js';
import { addCounts } from './counts.js';
import { scoresOf } from './players.js';
import type { Database, Progress, Score } from './schema.js';

type Place = Pick<Progress, 'board' | 'player' | 'level'>;

export const progressOf = (db: Database, board: string, player: string): Promise<Progress[]> =>
  db
    .selectFrom('progress')
    .selectAll()
    .where((it) => it.and({ board, player }))
    .execute();

/** The player has been dealt a game of this level, which keeps it open. */
export const markReached = (locked: Database, place: Place) =>
  locked
    .insertInto('progress')
    .values({ ...place, stars: 0 })
    .onConflict((it) => it.doNothing())
    .execute();

function starsOf({ outcome, stats }: Result): number {
  const { stars } = (stats ?? {}) as { stars?: unknown };
  return outcome !== 'win' ? 0 : stars === 2 || stars === 3 ? stars : 1;
}

/** Works out a level's progress from the player's scores, after this one has been added or deleted. */
export async function refreshProgress(
  locked: Database,
  { board, player, level, day }: Pick<Score, 'board' | 'player' | 'level' | 'day'>,
): Promise<void> {
  if (level == null || day == null) return;
  const place = { board, player, level };
  const scores = await scoresOf(locked, player)
    .select(['id', 'sort_key', 'result'])
    .where((it) => it.and({ board, level }))
    .orderBy('sort_key')
    .orderBy('id')
    .execute();
  const results = scores.map(({ result }): Result => JSON.parse(result));
  const points = results.map(({ score }) => score).filter(Number.isFinite);
  const progress = {
    stars: results.reduce((most, result) => Math.max(most, starsOf(result)), 0),
    points: points.length ? points.reduce((most, each) => Math.max(most, each)) : null,
    sort_key: scores.at(0)?.sort_key ?? null,
    score: scores.at(0)?.id ?? null,
  };
  const before = (await progressOf(locked, board, player)).find((row) => row.level === level);
  await locked
    .insertInto('progress')
    .values({ ...place, ...progress })
    .onConflict((it) => it.columns(['board', 'player', 'level']).doUpdateSet(progress))
    .execute();
  await addCounts(locked, board, day, { [`won ${level}`]: Math.sign(progress.stars) - Math.sign(before?.stars ?? 0) });
}

/** The first so many players by their best game, whether or not it has a name. Of equal games the earlier is ahead. */
export async function leadersOf(db: Database, board: string, count: number) {
  const leaders = new Map<string, string>();
  for (let offset = 0; ; offset += 2 * count) {
    const rows = await db
      .selectFrom('progress')
      .select(['player', 'score'])
      .where('board', '=', board)
      .where('sort_key', 'is not', null)
      .orderBy('sort_key')
      .orderBy('score')
      .limit(2 * count)
      .offset(offset)
      .execute();
    for (const { player, score } of rows) if (!leaders.has(player)) leaders.set(player, score as string);
    if (leaders.size >= count || !rows.length)
      return [...leaders].slice(0, count).map(([player, score]) => ({ player, score }));
  }
}

import type { Result } from '../logic.js';
import { addCounts } from './counts.js';
import { scoresOf } from './players.js';
import type { Database, Progress, Score } from './schema.js';

type Place = Pick<Progress, 'board' | 'player' | 'level'>;

/** It stands in `winners` for all the levels that there were when a player won the last, so that a further level takes no prize away. */
export const ALL_LEVELS = '*';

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

async function noteAllLevels(locked: Database, { board, player }: Place, won: string[]): Promise<void> {
  const row = { board, player, prize: ALL_LEVELS };
  if (!won.length)
    return void (await locked
      .deleteFrom('winners')
      .where((it) => it.and(row))
      .execute());
  const { levels } = await locked
    .selectFrom('boards')
    .select('levels')
    .where('name', '=', board)
    .executeTakeFirstOrThrow();
  if (levels?.split(' ').every((id) => id && won.includes(id)))
    await locked
      .insertInto('winners')
      .values(row)
      .onConflict((it) => it.doNothing())
      .execute();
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
  const won = (await progressOf(locked, board, player)).filter(({ stars }) => stars).map((row) => row.level);
  const change = Math.sign(progress.stars) - Number(won.includes(level));
  await locked
    .insertInto('progress')
    .values({ ...place, ...progress })
    .onConflict((it) => it.columns(['board', 'player', 'level']).doUpdateSet(progress))
    .execute();
  await addCounts(locked, board, day, { [`won ${level}`]: change });
  if (change) await noteAllLevels(locked, place, change > 0 ? [...won, level] : []);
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

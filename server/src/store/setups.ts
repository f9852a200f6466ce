import type { Board } from '../boards.js';
import { timeOf } from '../ids.js';
import type { Setup } from '../verifier/jobs.js';
import { dayOfList, type Database } from './schema.js';
import { ticketsSince } from './tickets.js';

/** When a game was dealt, and the day of the list that it was dealt for. */
export interface DealtDay {
  readonly time: number;
  readonly day: string | null;
}

/** How a board was last started. `daily` is undefined if that was not stored. */
export async function findSetup(db: Database, name: string): Promise<(Setup & { daily?: string | null }) | undefined> {
  const row = await db.selectFrom('boards').selectAll().where('name', '=', name).executeTakeFirst();
  if (!row) return undefined;
  const setup = { game: row.game, options: JSON.parse(row.options) };
  return row.daily === null ? setup : { ...setup, daily: row.daily || null };
}

export async function saveSetup(db: Database, { name, game, options, daily, closes, keep, levels }: Board) {
  const setup = {
    game,
    options: JSON.stringify(options),
    daily: daily ?? '',
    closes,
    keep,
    levels: levels.map(({ id }) => id).join(' '),
  };
  await db
    .insertInto('boards')
    .values({ name, ...setup })
    .onConflict((it) => it.column('name').doUpdateSet(setup))
    .execute();
}

const scoresOn = (db: Database, board: string) =>
  db.selectFrom('scores').where('board', '=', board).where('deleted_at', 'is', null);

export const hasScores = async (db: Database, board: string): Promise<boolean> =>
  Boolean(await scoresOn(db, board).select('id').limit(1).executeTakeFirst());

export const hasTickets = async (db: Database, board: string, since: number): Promise<boolean> =>
  Boolean(await ticketsSince(db, board, since).select('id').limit(1).executeTakeFirst());

/** The first and last game of each of a board's lists, latest first. */
export async function dealtDays(db: Database, board: string): Promise<DealtDay[]> {
  const games = scoresOn(db, board)
    .select(['list', 'ticket'])
    .unionAll(ticketsSince(db, board, 0).select(['list', 'id as ticket']));
  const lists = await db
    .selectFrom(games.as('games'))
    .select(({ fn }) => ['list', fn.min<string>('ticket').as('first'), fn.max<string>('ticket').as('last')])
    .groupBy('list')
    .execute();
  return lists
    .flatMap(({ list, first, last }) => [first, last].map((id) => ({ time: timeOf(id), day: dayOfList(list) })))
    .sort((one, other) => other.time - one.time);
}

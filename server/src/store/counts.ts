// A campaign's running totals by day, so that neither its stock nor its chart is counted from rows.
import { sql } from 'kysely';
import type { Database, Tables } from './schema.js';

/**
 * `players` began a game that day, and `newcomers` their first. `won` counts a level's first wins. `imported` codes are
 * the owner's own, of which `taken` have been given out. `decided` is 1 once a `top` prize has its winners.
 */
export type CountName =
  'players' | 'newcomers' | 'games' | `${'won' | 'claimed' | 'redeemed' | 'imported' | 'taken' | 'decided'} ${string}`;

export async function addCounts(
  locked: Database,
  board: string,
  day: string,
  changes: Partial<Record<CountName, number>>,
): Promise<void> {
  const rows = Object.entries(changes).flatMap(([name, total]) => (total ? { board, name, day, total } : []));
  if (!rows.length) return;
  await locked
    .insertInto('counts')
    .values(rows)
    .onConflict((it) => it.columns(['board', 'name', 'day']).doUpdateSet({ total: sql`counts.total + excluded.total` }))
    .execute();
}

export class Counts {
  readonly #rows: Map<string, Tables['counts'][]>;

  constructor(rows: Tables['counts'][]) {
    this.#rows = new Map(rows.map(({ name }) => [name, []]));
    for (const row of rows) this.#rows.get(row.name)?.push(row);
  }

  /** On one day, or on all. */
  of(name: CountName, day?: string): number {
    return (this.#rows.get(name) ?? []).reduce((sum, row) => (day && row.day !== day ? sum : sum + row.total), 0);
  }

  /** The days on which any of these was counted, in order. */
  daysOf(names: CountName[]): string[] {
    return [...new Set(names.flatMap((name) => this.#rows.get(name) ?? []).map(({ day }) => day))].sort();
  }
}

/** All of a board's counts, or only these. */
export async function readCounts(db: Database, board: string, names?: CountName[]): Promise<Counts> {
  const all = db.selectFrom('counts').selectAll().where('board', '=', board);
  return new Counts(names?.length === 0 ? [] : await (names ? all.where('name', 'in', names) : all).execute());
}

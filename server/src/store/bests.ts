// A public list: each player's best named score, and the tallies that are kept in step with those.
import { scoresOf } from './players.js';
import type { Database, Score } from './schema.js';
import { tally } from './tallies.js';

/** A player's best goes from one key, which is `Infinity` for none, to a score. */
export interface Move {
  readonly from: number;
  readonly to: Pick<Score, 'id' | 'player' | 'sort_key'>;
}

/** A player may have one move. */
export async function moveBests(locked: Database, list: string, moves: readonly Move[]): Promise<void> {
  if (!moves.length) return;
  await locked
    .insertInto('bests')
    .values(moves.map(({ to: { id, player, sort_key } }) => ({ list, player, sort_key, score: id })))
    .onConflict((it) =>
      it
        .columns(['list', 'player'])
        .doUpdateSet((row) => ({ sort_key: row.ref('excluded.sort_key'), score: row.ref('excluded.score') })),
    )
    .execute();
  const changes = moves.flatMap(({ from, to }) => [[from, -1] as const, [to.sort_key, 1] as const]);
  await tally(
    locked,
    list,
    changes.filter(([key]) => key < Infinity),
  );
}

/** Finds a player's best again, after their scores have lost or gained a name. */
export async function relist(locked: Database, list: string, player: string): Promise<void> {
  const old = await locked
    .deleteFrom('bests')
    .where((it) => it.and({ list, player }))
    .returning('sort_key')
    .executeTakeFirst();
  if (old) await tally(locked, list, [[old.sort_key, -1]]);
  const best = await scoresOf(locked, player)
    .select(['id', 'player', 'sort_key'])
    .where('list', '=', list)
    .where('name', '!=', '')
    .orderBy('sort_key')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (best) await moveBests(locked, list, [{ from: Infinity, to: best }]);
}

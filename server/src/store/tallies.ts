// Counting the players ahead of one would take longer with each who joins. So they are tallied in a tree of ever finer
// buckets, and a rank is the sum of a few buckets at each depth.
import { sql } from 'kysely';
import type { Database, Score, Tables } from './schema.js';

/** The bits of a key's mantissa that each depth tells apart. This is part of the stored format. */
const PRECISIONS = [3, 8, 13, 18, 52];

/** A player's best arrives at a key, or leaves it. */
export type Change = readonly [key: number, players: number];

const bits = new DataView(new ArrayBuffer(8));

/** Rounds towards zero, which keeps any two keys in order or makes them equal. */
function coarsen(key: number, precision: number): number {
  const lost = BigInt(52 - precision);
  bits.setFloat64(0, key);
  bits.setBigUint64(0, (bits.getBigUint64(0) >> lost) << lost);
  return bits.getFloat64(0) + 0;
}

function pathOf(key: number) {
  const buckets = PRECISIONS.map((precision) => coarsen(key, precision));
  return buckets.map((bucket, depth) => ({ depth, parent: buckets[depth - 1] ?? 0, bucket }));
}

/** The players on `asked.list` whose best is better than the key whose buckets are in the row `asked`. */
const AHEAD = PRECISIONS.map(
  (_, depth) =>
    `(select coalesce(sum(players), 0) from tallies where list = asked.list and depth = ${depth}
      and parent = ${depth && `asked.b${depth - 1}`} and bucket < asked.b${depth})`,
).join(' + ');

const COLUMNS = ['place', 'list', 'player', ...PRECISIONS.map((_, depth) => `b${depth}`)].join();

/** For each score, all the players whose best is better, and the key of its own player's best. */
export async function standings(db: Database, scores: readonly Pick<Score, 'list' | 'player' | 'sort_key'>[]) {
  const asked = scores.map(({ list, player, sort_key }, place) => {
    const buckets = pathOf(sort_key).map(({ bucket }) => sql`cast(${bucket} as double precision)`);
    return sql`(${sql.lit(place)}, ${list}, ${player}, ${sql.join(buckets)})`;
  });
  const { rows } = await sql<{ ahead: number | string; best: number | null }>`
    with asked (${sql.raw(COLUMNS)}) as (values ${sql.join(asked)})
    select ${sql.raw(AHEAD)} as ahead, (select sort_key from bests where list = asked.list and player = asked.player) as best
    from asked order by place`.execute(db);
  return rows.map(({ ahead, best }) => ({ ahead: Number(ahead), best: best ?? Infinity }));
}

export async function tally(db: Database, list: string, changes: readonly Change[]): Promise<void> {
  const rows = new Map<string, Tables['tallies']>();
  for (const [key, players] of changes) {
    for (const node of pathOf(key)) {
      const name = `${node.depth} ${node.bucket}`;
      rows.set(name, { list, ...node, players: players + (rows.get(name)?.players ?? 0) });
    }
  }
  await db
    .insertInto('tallies')
    .values([...rows.values()])
    .onConflict((it) =>
      it
        .columns(['list', 'depth', 'parent', 'bucket'])
        .doUpdateSet({ players: sql`tallies.players + excluded.players` }),
    )
    .execute();
}

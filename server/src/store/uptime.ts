import type { Database } from './schema.js';

/** A longer time in which no process reached the database is an outage. */
export const SILENCE_MS = 2000;
/** Longer than any ticket lives. */
const KEEP_MS = 40 * 24 * 60 * 60 * 1000;

type Outage = readonly [began: number, ended: number];

export interface Uptime {
  readonly now: number;
  /** In order, and apart from each other. */
  readonly outages: readonly Outage[];
}

/**
 * Notes, within a transaction, that the server works now. The time since any process last did so is an outage.
 * A process that has met no failure gives its `lastBeat`, by `performance.now`, so that a jump of its clock is none.
 */
export async function markAlive(transaction: Database, lastBeat = -Infinity): Promise<Uptime> {
  // This waits while a table that a post needs is locked, which is an outage too.
  await transaction.selectFrom(['boards', 'tickets', 'scores', 'bests', 'tallies']).select('seed').limit(0).execute();
  const stored = await transaction
    .updateTable('uptime')
    .set((it) => ({ alive_at: it.ref('alive_at') }))
    .returningAll()
    .executeTakeFirstOrThrow();
  const now = Date.now();
  const outages = (JSON.parse(stored.outages) as Outage[]).filter(([, ended]) => ended > now - KEEP_MS);
  // The processes' clocks may disagree, and still no time is counted twice.
  const lastOutageEnded = outages.at(-1)?.[1] ?? 0;
  const began = Math.max(stored.alive_at, lastOutageEnded, now - Math.round(performance.now() - lastBeat));
  if (now - began > SILENCE_MS) outages.push([began, now]);
  await transaction
    .updateTable('uptime')
    .set({ alive_at: now, outages: JSON.stringify(outages) })
    .execute();
  return { now, outages };
}

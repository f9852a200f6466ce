import { newId } from '../ids.js';
import { withBoard } from './database.js';
import type { Database, Score, Tables } from './schema.js';
import { standings, tally, type Change } from './tallies.js';

export type Entry = Omit<Score, 'id' | 'rank' | 'redeemed_at' | 'redeem_key' | 'redeem_answer' | 'deleted_at'>;

/** What a post was answered with. */
export type Receipt = Pick<Score, 'id' | 'board' | 'list' | 'ticket' | 'digest' | 'rank' | 'result'>;

export const findReceipts = (db: Database, tickets: string[]): Promise<Receipt[]> =>
  db
    .selectFrom('scores')
    .select(['id', 'board', 'list', 'ticket', 'digest', 'rank', 'result'])
    .where('ticket', 'in', tickets)
    .execute();

export const saveBests = (db: Database, bests: Tables['bests'][]) =>
  db
    .insertInto('bests')
    .values(bests)
    .onConflict((it) =>
      it
        .columns(['list', 'player'])
        .doUpdateSet((row) => ({ sort_key: row.ref('excluded.sort_key'), score: row.ref('excluded.score') })),
    )
    .execute();

/**
 * Stores entries of one list in one transaction, each ranked as if it had come alone after those before it.
 * Returns a receipt for each, which is that of the earlier score where a ticket has one.
 */
export function addScores(db: Database, entries: readonly Entry[]): Promise<Receipt[]> {
  const [{ board, list }] = entries;
  const tickets = entries.map(({ ticket }) => ticket);
  return withBoard(db, board, async (locked) => {
    const receipts = new Map((await findReceipts(locked, tickets)).map((each) => [each.ticket, each]));
    const before = await standings(locked, entries);
    const scores: (Entry & Receipt)[] = [];
    const bests = new Map<string, Tables['bests']>();
    const changes: Change[] = [];

    const answers = entries.map((entry, index) => {
      const { ticket, player, sort_key } = entry;
      const earlier = receipts.get(ticket);
      if (earlier) return earlier;
      const best = bests.get(player)?.sort_key ?? before[index].best;
      const arrived = changes.reduce((sum, [key, players]) => (key < sort_key ? sum + players : sum), 0);
      const score = {
        ...entry,
        id: newId(Date.now()),
        rank: 1 + before[index].ahead + arrived - Number(best < sort_key),
      };
      scores.push(score);
      receipts.set(ticket, score);
      if (sort_key < best) {
        if (best < Infinity) changes.push([best, -1]);
        changes.push([sort_key, 1]);
        bests.set(player, { list, player, sort_key, score: score.id });
      }
      return score;
    });

    if (scores.length) await locked.insertInto('scores').values(scores).execute();
    if (bests.size) {
      await saveBests(locked, [...bests.values()]);
      await tally(locked, list, changes);
    }
    return answers;
  });
}

import { newId } from '../ids.js';
import { moveBests } from './bests.js';
import { withBoard } from './database.js';
import { removedAmong } from './names.js';
import { refreshProgress } from './progress.js';
import type { Database, Score } from './schema.js';
import { standings } from './tallies.js';

export type Entry = Omit<Score, 'id' | 'rank' | 'redeemed_at' | 'redeem_key' | 'redeem_answer' | 'deleted_at'>;

/** What a post was answered with. */
export type Receipt = Pick<Score, 'id' | 'board' | 'list' | 'ticket' | 'digest' | 'rank' | 'result'>;

export const findReceipts = (db: Database, tickets: string[]): Promise<Receipt[]> =>
  db
    .selectFrom('scores')
    .select(['id', 'board', 'list', 'ticket', 'digest', 'rank', 'result'])
    .where('ticket', 'in', tickets)
    .execute();

/** Each is ranked against the list as it was, which is what they would get if they came one by one, the worst first. */
async function insertScores(locked: Database, list: string, entries: readonly Entry[]): Promise<Receipt[]> {
  const before = await standings(locked, entries);
  const removed = await removedAmong(locked, [...new Set(entries.map(({ name }) => name))]);
  const scores = entries.map((entry, index) => {
    const { ahead, best } = before[index];
    const name = removed.includes(entry.name) ? '' : entry.name;
    return { ...entry, name, id: newId(Date.now()), rank: 1 + ahead - Number(best < entry.sort_key) };
  });
  await locked.insertInto('scores').values(scores).execute();
  const gains = scores
    .map((to, index) => ({ from: before[index].best, to }))
    .filter(({ from, to }) => to.name && to.sort_key < from)
    .sort(({ to: first }, { to: second }) => second.sort_key - first.sort_key || (first.id < second.id ? 1 : -1));
  await moveBests(locked, list, [...new Map(gains.map((gain) => [gain.to.player, gain])).values()]);
  for (const score of scores) await refreshProgress(locked, score);
  return scores;
}

/** Stores entries of one list in one transaction. Returns a receipt for each, which is an earlier score's where its ticket has one. */
export function addScores(db: Database, entries: readonly Entry[]): Promise<Receipt[]> {
  const [{ board, list }] = entries;
  const tickets = entries.map(({ ticket }) => ticket);
  return withBoard(db, board, async (locked) => {
    const earlier = await findReceipts(locked, tickets);
    const fresh = entries.filter(
      ({ ticket }, index) => tickets.indexOf(ticket) === index && !earlier.some((each) => each.ticket === ticket),
    );
    const receipts = [...earlier, ...(fresh.length ? await insertScores(locked, list, fresh) : [])];
    return tickets.map((ticket) => receipts.find((each) => each.ticket === ticket) as Receipt);
  });
}

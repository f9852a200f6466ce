import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Board } from './boards.js';
import { dayIn } from './days.js';
import { Refusal } from './errors.js';
import { newId, randomHex } from './ids.js';
import { reach } from './store/database.js';
import { listName, type Database } from './store/schema.js';
import { addTicket, dailySeed, sweepTickets } from './store/tickets.js';
import { ticketLife } from './timing.js';

const dayOf = ({ daily }: Board, time: number) => dayIn(daily ?? 'UTC', time);

export async function deal(db: Database, board: Board, player: string) {
  const { name, game, options, daily, tries } = board;
  const now = Date.now();
  const day = dayOf(board, now);
  const list = listName(name, daily && day);
  const seed = daily ? await reach(dailySeed(db, list)) : randomHex();
  const id = newId(now);
  if (!(await reach(addTicket(db, { id, board: name, list, player, day, seed }, tries))))
    throw new Refusal('no-tries', `No tries are left today, of ${tries} a day`);
  return { ticket: id, game, options, seed };
}

/** Forgets the tickets that can neither be used nor count as one of today's tries. */
export async function sweep(db: Database, boards: Iterable<Board>): Promise<void> {
  for (const board of boards) {
    const day = dayOf(board, Date.now() - 1000 * ticketLife(board));
    while (await sweepTickets(db, board.name, day)) await nextTurn();
  }
}

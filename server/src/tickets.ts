import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Board } from './boards.js';
import { dayOf } from './days.js';
import { Refusal } from './errors.js';
import type { Heartbeat } from './heartbeat.js';
import { isId, timeOf } from './ids.js';
import { findReceipts } from './store/add-scores.js';
import { dayOfList, type Database, type Ticket } from './store/schema.js';
import { findTickets, sweepTickets } from './store/tickets.js';
import type { Uptime } from './store/uptime.js';
import { liveSince, ticketAge } from './timing.js';

export const badTicket = () => new Refusal('bad-ticket', 'That ticket was not dealt by this board');

/** A level may have been changed since it was dealt. */
export const optionsOf = (board: Board, { options }: Ticket): Board['options'] =>
  options === null ? board.options : JSON.parse(options);

/** Returns an unused ticket if it can still be posted. Its id tells that it has expired, even once it is swept. */
export function checkTicket(board: Board, id: string, stored: Ticket | undefined, uptime: Uptime): Ticket {
  if (timeOf(id) < liveSince(board, uptime)) throw new Refusal('too-late', 'That ticket has expired');
  if (stored?.board !== board.name) throw badTicket();
  return stored;
}

export async function describeTicket(db: Database, heartbeat: Heartbeat, board: Board, id: string) {
  if (!isId(id)) throw badTicket();
  const uptime = await heartbeat.uptime();
  const [receipt] = await findReceipts(db, [id]);
  if (receipt && receipt.board !== board.name) throw badTicket();
  const { list } = receipt ?? checkTicket(board, id, (await findTickets(db, [id]))[0], uptime);
  const age = Math.max(0, ticketAge(id, uptime).lessDowntime);
  return { used: Boolean(receipt), day: dayOfList(list), allowance: board.allowance, age };
}

/** Forgets the tickets that can neither be used nor count as one of today's tries. */
export async function sweep(db: Database, heartbeat: Heartbeat, boards: Iterable<Board>): Promise<void> {
  for (const board of boards) {
    const day = dayOf(board, liveSince(board, await heartbeat.uptime()));
    while (await sweepTickets(db, board.name, day)) await nextTurn();
  }
}

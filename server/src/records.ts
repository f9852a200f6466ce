import type { Board } from './boards.js';
import { dayOf } from './days.js';
import type { Heartbeat } from './heartbeat.js';
import { withBoard } from './store/database.js';
import { dayOfList, type Database } from './store/schema.js';
import { hasUnusedTicket } from './store/tickets.js';
import { liveSince } from './timing.js';

/** Longer than any deal takes to commit. */
const DEALING_MS = 60_000;

/** A daily list's records are public only once a copy can no longer be posted to it. */
export async function areRecordsPublic(db: Database, heartbeat: Heartbeat, board: Board, list: string) {
  const day = dayOfList(list);
  if (!day) return true;
  const now = Date.now();
  if (day >= dayOf(board, now)) return false;
  const since = liveSince(board, await heartbeat.uptime());
  const isClosed = async (store: Database) => !(await hasUnusedTicket(store, board.name, since, day));
  // A deal that began before midnight holds the board's lock until its ticket can be seen.
  return day >= dayOf(board, now - DEALING_MS) ? withBoard(db, board.name, isClosed) : isClosed(db);
}

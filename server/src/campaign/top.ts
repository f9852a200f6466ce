// Decides the `top N` prizes, once the board has closed and the games that were begun before have ended.
import type { Board } from '../boards.js';
import type { Prize } from '../config/campaign.js';
import { HOUR } from '../config/config.js';
import { dayOf } from '../days.js';
import type { Heartbeat } from '../heartbeat.js';
import { claimsOf } from '../store/claims.js';
import { addCounts, readCounts } from '../store/counts.js';
import { withBoard } from '../store/database.js';
import { leadersOf } from '../store/progress.js';
import type { Database } from '../store/schema.js';
import { hasUnusedTicket } from '../store/tickets.js';
import { liveSince } from '../timing.js';
import { award } from './awards.js';
import { stateOf } from './calendar.js';
import { obstacleTo, stockCounts } from './standing.js';

const placesOf = ({ goal }: Prize) => (goal.kind === 'top' ? goal.count : 0);

async function undecided(db: Database, { name, prizes }: Board): Promise<Prize[]> {
  const tops = prizes.filter(placesOf);
  const counts = await readCounts(db, name, tops.flatMap(stockCounts));
  return tops.filter(({ id }) => !counts.of(`decided ${id}`));
}

/** Winners who have signed up get their codes. The others may claim when they come back. */
async function decide(locked: Database, board: Board, prize: Prize, canMail: boolean): Promise<void> {
  const { name } = board;
  const now = Date.now();
  await addCounts(locked, name, dayOf(board, now), { [`decided ${prize.id}`]: 1 });
  for (const { player } of await leadersOf(locked, name, placesOf(prize))) {
    await locked.insertInto('winners').values({ board: name, prize: prize.id, player }).execute();
    const entry = (await claimsOf(locked, name, player)).find((claim) => claim.prize === prize.id && !claim.code);
    if (entry && !obstacleTo(board, prize, await readCounts(locked, name, stockCounts(prize)), now))
      await award(locked, board, entry, now, canMail);
  }
}

/** Does nothing unless a prize is due to be decided. */
export async function decideTop(db: Database, heartbeat: Heartbeat, board: Board, canMail: boolean): Promise<void> {
  if (stateOf(board, Date.now()) !== 'closed' || !(await undecided(db, board)).length) return;
  // A game that was left unfinished must not keep the winners waiting for a week.
  const since = liveSince({ allowance: Math.min(board.allowance, HOUR) }, await heartbeat.uptime());
  if (await hasUnusedTicket(db, board.name, since)) return;
  await withBoard(db, board.name, async (locked) => {
    // A deal that began before closing has held the lock until its ticket could be seen.
    if (await hasUnusedTicket(locked, board.name, since)) return;
    for (const prize of await undecided(locked, board)) await decide(locked, board, prize, canMail);
  });
}

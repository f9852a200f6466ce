// A prize whose code has reached nobody goes back into the stock, once others would go without.
import type { Board } from '../boards.js';
import { dayOf } from '../days.js';
import { claimsOn, removeClaim } from '../store/claims.js';
import { addCounts, readCounts } from '../store/counts.js';
import { withBoard } from '../store/database.js';
import { refusedOutright, removeRefusedMail } from '../store/outbox.js';
import type { Claim, Database } from '../store/schema.js';
import { tellWebhook } from './awards.js';
import { DAY_MS } from './calendar.js';
import { returnCode } from './codes.js';
import { obstacleTo, stockCounts } from './standing.js';

/** For the winner to correct the address, or the owner a mail server that refuses everything. */
const GRACE_DAYS = 7;

/** The win stays, so its player may claim anew while there is stock. */
async function takeBack(locked: Database, board: Board, claim: Claim): Promise<void> {
  const { prize, claimed_at } = claim;
  if (!(await removeRefusedMail(locked, claim))) return;
  await removeClaim(locked, claim);
  const isImported = await returnCode(locked, claim);
  const counts = { [`claimed ${prize}`]: -1, [`taken ${prize}`]: -Number(isImported) };
  await addCounts(locked, board.name, dayOf(board, claimed_at as number), counts);
  // With the claim gone, erasing its person would not reach this message.
  await tellWebhook(locked, board, 'withdrawn', { ...claim, email: null, account: null });
}

export async function restock(db: Database, board: Board): Promise<void> {
  // A top place's prize could go to nobody else.
  for (const prize of board.prizes.filter(({ goal }) => goal.kind !== 'top'))
    await withBoard(db, board.name, async (locked) => {
      const now = Date.now();
      const counts = await readCounts(locked, board.name, stockCounts(prize));
      if (obstacleTo(board, prize, counts, now) !== 'out-of-stock') return;
      const abandoned = await claimsOn(locked, board.name)
        .where('id', 'in', refusedOutright(locked))
        .where('prize', '=', prize.id)
        .where('redeemed_at', 'is', null)
        .where('entered_at', '<=', now - GRACE_DAYS * DAY_MS)
        .execute();
      for (const claim of abandoned) await takeBack(locked, board, claim);
    });
}

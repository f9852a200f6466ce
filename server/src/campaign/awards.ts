// Gives a claim its code, and tells those who must hear of it.
import type { Board } from '../boards.js';
import { dayOf } from '../days.js';
import { changeClaim } from '../store/claims.js';
import { addCounts } from '../store/counts.js';
import { NEVER, ONLY_COPY, enqueue } from '../store/outbox.js';
import type { Claim, Database } from '../store/schema.js';
import { asTime } from './calendar.js';
import { drawCode, keyOf } from './codes.js';

/** A claim as its board's owner sees it: in a search, an export and a webhook. */
export const describeClaim = (claim: Claim) => ({
  id: claim.id,
  prize: claim.prize,
  label: claim.label,
  code: claim.code,
  email: claim.email,
  account: claim.account,
  consent: claim.consent || null,
  optIn: claim.opt_in || null,
  consentedAt: asTime(claim.entered_at),
  claimedAt: asTime(claim.claimed_at),
  mail: claim.mail,
  redeemedAt: asTime(claim.redeemed_at),
  shop: claim.shop,
});

/** The code that its winner may see. One that goes by mail is never shown, or an invented address would get it too. */
export const shownCode = ({ code, mail }: Claim): string | null => (mail ? null : code);

export async function tellWebhook(
  transaction: Database,
  { webhook, name, rehearses }: Board,
  event: 'claimed' | 'corrected' | 'redeemed' | 'unredeemed' | 'withdrawn',
  claim: Claim,
): Promise<void> {
  if (!webhook) return;
  // A receiver that knows nothing of rehearsals must not take their prizes for real ones.
  const type = `${rehearses ? 'rehearsal' : 'prize'}.${event}`;
  const data = { board: rehearses ?? name, ...describeClaim(claim) };
  await enqueue(transaction, 'webhook', claim, JSON.stringify({ type, timestamp: asTime(Date.now()), data }));
}

/** Sends the code to the claim's address, in place of any earlier mail that has not gone yet. */
export async function mailCode(transaction: Database, claim: Claim): Promise<Claim> {
  const earlier = await transaction
    .deleteFrom('outbox')
    .where((it) => it.and({ claim: claim.id, kind: 'mail' }))
    .returningAll()
    .executeTakeFirst();
  const isOnlyCopy = !claim.mail || (earlier?.body === ONLY_COPY && earlier.due_at === NEVER);
  await enqueue(transaction, 'mail', claim, isOnlyCopy ? ONLY_COPY : '');
  return changeClaim(transaction, claim, { mail: 'waiting' });
}

/** The caller has found, under the same lock, that the prize is in stock at `now`. */
export async function award(locked: Database, board: Board, entry: Claim, now: number, canMail: boolean) {
  const { prize } = entry;
  const { code, isImported } = await drawCode(locked, board.name, prize);
  const given = await changeClaim(locked, entry, { code, code_key: keyOf(code), claimed_at: now });
  const counts = { [`claimed ${prize}`]: 1, [`taken ${prize}`]: Number(isImported) };
  await addCounts(locked, board.name, dayOf(board, now), counts);
  await tellWebhook(locked, board, 'claimed', canMail && given.email ? await mailCode(locked, given) : given);
}

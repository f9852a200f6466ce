// Checks, redeems and restores codes, for a shop or the owner.
import type { Board } from '../boards.js';
import { dayOf } from '../days.js';
import { Refusal } from '../errors.js';
import { changeClaim, findClaim } from '../store/claims.js';
import { addCounts } from '../store/counts.js';
import { withBoard } from '../store/database.js';
import type { Claim, Database } from '../store/schema.js';
import { tellWebhook } from './awards.js';
import { asTime } from './calendar.js';
import { keyOf } from './codes.js';
import type { Shop } from './shops.js';
import { hasExpired } from './standing.js';

/** A shop may take back its own slip for this long, and the owner any redemption at any time. */
const UNDO_MINUTES = 15;

export interface Coupon {
  readonly board: Board;
  readonly claim: Claim;
}

const noSuchCode = () => new Refusal('not-found', 'There is no such code');

export async function findCoupon(db: Database, code: string, boardOf: (name: string) => Board | undefined) {
  const claim = await findClaim(db, 'code_key', keyOf(code));
  const board = claim && boardOf(claim.board);
  if (!claim || !board) throw noSuchCode();
  return { board, claim };
}

const expiryOf = ({ board, claim }: Coupon) => ({
  expires: board.prizes.find(({ id }) => id === claim.prize)?.expires ?? null,
});

/** Null stands for the owner. */
const mayUndo = ({ shop_id, redeemed_at }: Claim, shop: Shop | null) =>
  redeemed_at !== null && (!shop || (shop.id === shop_id && Date.now() - redeemed_at < UNDO_MINUTES * 60_000));

/** It names no person, and is the same each time that a redemption is repeated. */
const receiptOf = ({ board, claim }: Coupon) => ({
  code: claim.code,
  board: board.rehearses ?? board.name,
  prize: claim.prize,
  label: claim.label,
  redeemedAt: asTime(claim.redeemed_at),
  shop: claim.shop,
  rehearsal: Boolean(board.rehearses),
});

export function describeCoupon(coupon: Coupon, shop: Shop | null) {
  const { board, claim } = coupon;
  const expiry = expiryOf(coupon);
  const unspent = hasExpired(board, expiry, Date.now()) ? 'expired' : 'good';
  const state: typeof unspent | 'redeemed' = claim.redeemed_at === null ? unspent : 'redeemed';
  return {
    ...receiptOf(coupon),
    state,
    expires: asTime(expiry.expires),
    zone: board.zone,
    canUndo: mayUndo(claim, shop),
  };
}

/** Runs `work` on the claim as it is once the board is locked. */
const withClaim = <Value>(
  db: Database,
  { board, claim }: Coupon,
  work: (db: Database, claim: Claim) => Promise<Value>,
) =>
  withBoard(db, board.name, async (locked) => {
    const current = await findClaim(locked, 'id', claim.id);
    if (!current) throw noSuchCode();
    return work(locked, current);
  });

/** Spends a code once. Only a repeat with the `key` of that request, by the same shop, gets its answer again. */
export const redeemCode = (db: Database, coupon: Coupon, shop: Shop | null, key: string | null) =>
  withClaim(db, coupon, async (locked, claim) => {
    const { board } = coupon;
    const [now, shop_id] = [Date.now(), shop?.id ?? null];
    if (claim.redeemed_at !== null) {
      if (key && key === claim.redeem_key && shop_id === claim.shop_id) return receiptOf({ board, claim });
      const details = { redeemedAt: asTime(claim.redeemed_at), shop: claim.shop };
      const where = claim.shop === null ? 'by the owner' : `at ${claim.shop}`;
      throw new Refusal('redeemed', `That code was redeemed ${where}, at ${details.redeemedAt}`, { details });
    }
    const expiry = expiryOf(coupon);
    if (hasExpired(board, expiry, now)) throw new Refusal('expired', `That code expired at ${asTime(expiry.expires)}`);
    const spent = await changeClaim(locked, claim, {
      redeemed_at: now,
      shop: shop?.name ?? null,
      shop_id,
      redeem_key: key,
    });
    await addCounts(locked, board.name, dayOf(board, now), { [`redeemed ${claim.prize}`]: 1 });
    await tellWebhook(locked, board, 'redeemed', spent);
    return receiptOf({ board, claim: spent });
  });

/** Makes a redeemed code good again. A code that is not redeemed is left as it is. */
export const undoRedemption = (db: Database, coupon: Coupon, shop: Shop | null) =>
  withClaim(db, coupon, async (locked, claim) => {
    const { board } = coupon;
    if (claim.redeemed_at === null) return describeCoupon({ board, claim }, shop);
    if (!mayUndo(claim, shop))
      throw new Refusal(
        'no-undo',
        `A shop may undo only its own redemption, within ${UNDO_MINUTES} minutes. Ask the owner`,
      );
    const restored = await changeClaim(locked, claim, {
      redeemed_at: null,
      shop: null,
      shop_id: null,
      redeem_key: null,
    });
    await addCounts(locked, board.name, dayOf(board, claim.redeemed_at), { [`redeemed ${claim.prize}`]: -1 });
    await tellWebhook(locked, board, 'unredeemed', restored);
    return describeCoupon({ board, claim: restored }, shop);
  });

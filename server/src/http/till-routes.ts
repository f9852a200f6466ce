import { Hono, type Context } from 'hono';
import { describeCoupon, findCoupon, redeemCode, undoRedemption } from '../campaign/till.js';
import { reach } from '../store/database.js';
import type { Env, Parts } from './context.js';
import { readIdempotencyKey } from './headers.js';
import { requireStaff } from './tokens.js';

/** Under a board they find only its own codes. At the root they find any, since a till is not told the board. */
export function tillRoutes(parts: Parts) {
  const { db, settings } = parts;
  const staff = requireStaff(parts);

  function couponOf({ req }: Context<Env>) {
    const [code = '', only] = [req.param('code'), req.param('board')];
    return reach(findCoupon(db, code, (name) => (only && only !== name ? undefined : settings.board(name))));
  }

  return new Hono<Env>()
    .get('/codes/:code', staff, async (context) =>
      context.json(describeCoupon(await couponOf(context), context.var.shop)),
    )
    .post('/codes/:code/redeem', staff, async (context) => {
      const key = readIdempotencyKey(context);
      return context.json(await reach(redeemCode(db, await couponOf(context), context.var.shop, key)));
    })
    .post('/codes/:code/undo', staff, async (context) =>
      context.json(await reach(undoRedemption(db, await couponOf(context), context.var.shop))),
    );
}

import type { Context, MiddlewareHandler } from 'hono';
import { findShop } from '../campaign/shops.js';
import { Refusal } from '../errors.js';
import { reach } from '../store/database.js';
import type { Env, Parts } from './context.js';
import { bearerOf, isOwner } from './headers.js';

function refuse(context: Context<Env>, message: string): never {
  context.header('WWW-Authenticate', 'Bearer');
  throw new Refusal('bad-token', message);
}

export const requireOwner =
  ({ secrets: { ownerToken } }: Parts): MiddlewareHandler<Env> =>
  async (context, next) => {
    if (await isOwner(context, ownerToken)) return next();
    refuse(
      context,
      ownerToken
        ? 'This needs the owner\'s token, as "Authorization: Bearer TOKEN"'
        : "This needs the owner's token, and the server was started without ARCADE_SCORES_TOKEN",
    );
  };

/** Lets in a shop or the owner, and notes which. */
export const requireStaff =
  ({ db, secrets }: Parts): MiddlewareHandler<Env> =>
  async (context, next) => {
    const token = bearerOf(context);
    const shop = (await isOwner(context, secrets.ownerToken)) ? null : token && (await reach(findShop(db, token)));
    if (shop !== null && !shop)
      refuse(context, "This needs a shop's token or the owner's. This one is wrong or revoked");
    context.set('shop', shop);
    return next();
  };

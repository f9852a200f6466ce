import { hash } from 'node:crypto';
import type { Context } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { Refusal } from '../errors.js';
import type { Env } from './context.js';

export const bearerOf = ({ req }: Context<Env>): string | undefined =>
  req.header('Authorization')?.match(/^bearer +(\S+)$/i)?.[1];

export async function isOwner(context: Context<Env>, ownerToken: string | undefined): Promise<boolean> {
  const given = bearerOf(context);
  return Boolean(ownerToken && given && (await timingSafeEqual(ownerToken, given)));
}

/** The key's digest, since a caller may have built the key from an account. */
export function readIdempotencyKey({ env }: Context<Env>): string | null {
  const key = env.incoming.headers['idempotency-key'];
  if (key === undefined) return null;
  if (typeof key === 'string' && /^[ -~]{1,200}$/.test(key)) return hash('sha256', key, 'base64url');
  throw new Refusal('bad-request', 'Idempotency-Key must be 1 to 200 printable ASCII characters');
}

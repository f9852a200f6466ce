import type { MiddlewareHandler } from 'hono';
import { Refusal } from '../errors.js';
import { quote } from '../logic.js';
import type { Env } from './context.js';

/** Lets the listed origins and the server's own read every answer, and refuses other pages before they use up a try. */
export const allowOrigins =
  (origins: readonly string[]): MiddlewareHandler<Env> =>
  async (context, next) => {
    const { origin, host } = context.env.incoming.headers;
    context.header('Vary', 'Origin');
    if (origin === undefined) return next();
    if (!origins.includes('*') && !origins.includes(origin) && URL.parse(origin)?.host !== host)
      throw new Refusal('bad-origin', `${quote(origin)} is not among this server's origins`);
    context.header('Access-Control-Allow-Origin', origin);
    context.header('Access-Control-Expose-Headers', 'Retry-After');
    if (context.req.method !== 'OPTIONS') return next();
    return context.body(null, 204, {
      'Access-Control-Allow-Methods': 'GET, POST, DELETE',
      'Access-Control-Allow-Headers': 'Content-Type, Authorization',
      'Access-Control-Max-Age': '7200',
    });
  };

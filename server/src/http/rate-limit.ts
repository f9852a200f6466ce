import type { MiddlewareHandler } from 'hono';
import type { Settings } from '../config/settings.js';
import { Refusal } from '../errors.js';
import { clientOf } from './client.js';
import type { Env } from './context.js';
import { adviseOnProxy } from './proxy-advice.js';

const MINUTE = 60_000;

export function limitRate(settings: Pick<Settings, 'config'>): MiddlewareHandler<Env> {
  const counts = new Map<string, number>();
  const advise = adviseOnProxy();
  let since = -Infinity;
  return (context, next) => {
    const { rateLimit, proxies } = settings.config;
    if (!rateLimit) return next();
    const now = Date.now();
    if (Math.abs(now - since) >= MINUTE) {
      counts.clear();
      since = now;
    }
    const client = clientOf(context.env.incoming, proxies);
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    advise(context.env.incoming, proxies, count > rateLimit);
    if (count <= rateLimit) return next();
    context.header('Retry-After', String(Math.ceil((since + MINUTE - now) / 1000)));
    throw new Refusal('rate-limit', `One address may make ${rateLimit} requests a minute`);
  };
}

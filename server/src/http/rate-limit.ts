import type { Settings } from '../config/settings.js';
import { Refusal } from '../errors.js';
import { clientOf } from './client.js';
import type { Check } from './context.js';
import { adviseOnProxy } from './proxy-advice.js';

const MINUTE = 60_000;

/** Returns the function that counts a request, and throws a `Refusal` for one too many. */
export function rateCheck(settings: Pick<Settings, 'config'>): Check {
  const counts = new Map<string, number>();
  const advise = adviseOnProxy();
  let since = -Infinity;
  return (request) => {
    const { rateLimit, proxies } = settings.config;
    if (!rateLimit) return;
    const now = Date.now();
    if (Math.abs(now - since) >= MINUTE) {
      counts.clear();
      since = now;
    }
    const client = clientOf(request, proxies);
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    advise(request, proxies, count > rateLimit);
    if (count <= rateLimit) return;
    const retrySeconds = Math.ceil((since + MINUTE - now) / 1000);
    throw new Refusal('rate-limit', `One address may make ${rateLimit} requests a minute`, { retrySeconds });
  };
}

import type { IncomingHttpHeaders } from 'node:http';
import type { MiddlewareHandler } from 'hono';
import type { Settings } from '../config/settings.js';
import { Refusal } from '../errors.js';
import { quote } from '../logic.js';
import type { Check, Env } from './context.js';

const MOST_LOGGED = 100;

/** A proxy may have replaced `Host`, but no page can forge `Sec-Fetch-Site`. Browsers send that only to HTTPS and loopback. */
const isOwn = (origin: string, headers: IncomingHttpHeaders): boolean =>
  headers['sec-fetch-site'] === 'same-origin' || URL.parse(origin)?.host === headers.host;

function adviceFor(origin: string): string {
  if (!/^https?:\/\/[\w.:[\]-]{1,260}$/.test(origin))
    return (
      `A page whose origin is ${quote(origin)} was refused. Serve it over HTTP, outside any sandbox, ` +
      'or set "origins": ["*"] in the configuration'
    );
  return (
    `A page on ${origin} was refused. To allow it, add "${origin}" to "origins" in the configuration. ` +
    "If that is this server's own address behind nginx, set `proxy_set_header Host $http_host;` there instead"
  );
}

/** Returns the function that throws a `Refusal` for a page of another origin. */
export function originCheck(settings: Pick<Settings, 'config'>): Check {
  const logged = new Set<string>();
  return ({ headers }) => {
    const { origin } = headers;
    const { origins } = settings.config;
    if (origin === undefined || origins.includes('*') || origins.includes(origin) || isOwn(origin, headers)) return;
    if (!logged.has(origin) && logged.size < MOST_LOGGED) {
      logged.add(origin);
      console.error(adviceFor(origin));
    }
    throw new Refusal('bad-origin', `${quote(origin)} is not among this server's origins`);
  };
}

/** Refuses the pages of other origins before they have any effect. Any page may read its answer, so that it can say why. */
export const allowOrigins =
  (checkOrigin: Check): MiddlewareHandler<Env> =>
  async (context, next) => {
    const { origin } = context.env.incoming.headers;
    context.header('Vary', 'Origin');
    if (origin === undefined) return next();
    context.header('Access-Control-Allow-Origin', origin);
    context.header('Access-Control-Expose-Headers', 'Retry-After');
    if (context.req.method === 'OPTIONS')
      return context.body(null, 204, {
        'Access-Control-Allow-Methods': 'GET, POST, DELETE',
        'Access-Control-Allow-Headers': 'Content-Type, Authorization, Idempotency-Key',
        'Access-Control-Max-Age': '7200',
      });
    checkOrigin(context.env.incoming);
    return next();
  };

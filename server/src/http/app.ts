import { Hono, type Context } from 'hono';
import { Refusal, messageOf } from '../errors.js';
import { quote } from '../logic.js';
import type { Env, Parts } from './context.js';
import { allowOrigins } from './origins.js';
import { ownerRoutes } from './owner-routes.js';
import { playerRoutes } from './player-routes.js';
import { limitRate } from './rate-limit.js';

const RETRY_SECONDS = 2;

function refuse(error: Error, context: Context<Env>): Response {
  const isRefusal = error instanceof Refusal;
  const { code, message, status, cause } = isRefusal ? error : new Refusal('internal', 'The server failed');
  if (!isRefusal) console.error(error);
  if (cause) console.error(`The database failed: ${messageOf(cause)}`);
  if (code === 'unavailable') context.header('Retry-After', String(RETRY_SECONDS));
  return context.json({ code, message }, status);
}

export function createApp(parts: Parts): Hono<Env> {
  const { config, boards } = parts;
  const app = new Hono<Env>().onError(refuse);
  app.use((context, next) => {
    context.header('Cache-Control', 'no-store');
    return next();
  }, allowOrigins(config.origins));
  if (config.rateLimit) app.use(limitRate(config));
  app.use('/boards/:board/*', (context, next) => {
    const name = context.req.param('board');
    const board = boards.get(name);
    if (!board) throw new Refusal('not-found', `There is no board ${quote(name)}`);
    context.set('board', board);
    return next();
  });
  return app
    .route('/boards/:board', playerRoutes(parts))
    .route('/boards/:board', ownerRoutes(parts))
    .notFound((context) => {
      const { method, path } = context.req;
      const message = `There is no route ${method} ${quote(path)}. A list is at /boards/NAME/scores`;
      return refuse(new Refusal('not-found', message), context);
    });
}

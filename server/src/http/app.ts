import { Hono, type Context } from 'hono';
import { Refusal, messageOf } from '../errors.js';
import { quote } from '../logic.js';
import { reach } from '../store/database.js';
import { findSetup } from '../store/setups.js';
import { campaignRoutes } from './campaign-routes.js';
import type { Env, Parts } from './context.js';
import { allowOrigins } from './origins.js';
import { ownerRoutes } from './owner-routes.js';
import { pageRoutes } from './pages.js';
import { playerRoutes } from './player-routes.js';
import { rootRoutes } from './root-routes.js';
import { tableRoutes } from './table-routes.js';
import { tillRoutes } from './till-routes.js';

function refuse(error: Error, context: Context<Env>): Response {
  const isRefusal = error instanceof Refusal;
  const { code, message, status, cause, details, retrySeconds } = isRefusal
    ? error
    : new Refusal('internal', 'The server failed');
  if (!isRefusal) console.error(error);
  if (cause) console.error(`The database failed: ${messageOf(cause)}`);
  if (retrySeconds) context.header('Retry-After', String(retrySeconds));
  return context.json({ code, message, ...details }, status);
}

export function createApp(parts: Parts): Hono<Env> {
  const { settings, db, heartbeat, checkOrigin, checkRate } = parts;
  const app = new Hono<Env>().onError(refuse);
  app.use((context, next) => {
    context.header('Cache-Control', 'no-store');
    return next();
  }, allowOrigins(checkOrigin));
  // It is under no rate limit, and adds no load: the heartbeat asks the database anyway.
  app.get('/health', async (context) => {
    await reach(heartbeat.uptime());
    return context.json({ status: 'ok' });
  });
  app.use((context, next) => {
    checkRate(context.env.incoming);
    return next();
  });
  app.use('/boards/:board/*', async (context, next) => {
    const name = context.req.param('board');
    const board = settings.board(name);
    if (!board) throw new Refusal('not-found', `There is no board ${quote(name)}`);
    if (board.rehearses && !(await reach(findSetup(db, name))))
      throw new Refusal('not-found', 'That rehearsal has ended, or its link is incomplete');
    context.set('board', board);
    return next();
  });
  const till = tillRoutes(parts);
  for (const routes of [playerRoutes(parts), campaignRoutes(parts), ownerRoutes(parts), till])
    app.route('/boards/:board', routes);
  app.route('/tables', tableRoutes(parts));
  for (const routes of [rootRoutes(parts), till, pageRoutes()]) app.route('/', routes);
  return app.notFound((context) => {
    const { method, path } = context.req;
    const message = `There is no route ${method} ${quote(path)}. A list is at /boards/NAME/scores`;
    return refuse(new Refusal('not-found', message), context);
  });
}

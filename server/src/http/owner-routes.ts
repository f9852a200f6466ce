import { Hono, type MiddlewareHandler } from 'hono';
import { exportCsv } from '../csv.js';
import { Refusal, noSuchScore } from '../errors.js';
import { isId } from '../ids.js';
import { quote } from '../logic.js';
import { redeem } from '../prizes.js';
import { reach } from '../store/database.js';
import { deleteScore } from '../store/owner.js';
import { readBody } from './body.js';
import type { Env, Parts } from './context.js';
import { isOwner, readIdempotencyKey } from './headers.js';

const requireToken =
  (token: string | undefined): MiddlewareHandler<Env> =>
  async (context, next) => {
    if (await isOwner(context, token)) return next();
    context.header('WWW-Authenticate', 'Bearer');
    throw new Refusal(
      'bad-token',
      token
        ? 'This needs the owner\'s token, as "Authorization: Bearer TOKEN"'
        : "This needs the owner's token, and the server was started without ARCADE_SCORES_TOKEN",
    );
  };

export function ownerRoutes({ db, secrets, readPlayer }: Parts) {
  const owner = requireToken(secrets.ownerToken);
  return new Hono<Env>()
    .post('/scores/:id/redeem', owner, async (context) => {
      const { player, ...others } = await readBody(context);
      const [unknown] = Object.keys(others);
      if (unknown !== undefined)
        throw new Refusal('bad-request', `${quote(unknown)} is not a field; the only one is player`);
      const key = readIdempotencyKey(context);
      const claimant = player === undefined ? null : await readPlayer(player);
      return context.json(await reach(redeem(db, context.get('board'), context.req.param('id'), claimant, key)));
    })
    .delete('/scores/:id', owner, async (context) => {
      const id = context.req.param('id');
      if (!isId(id) || !(await reach(deleteScore(db, context.get('board').name, id)))) throw noSuchScore();
      return context.body(null, 204);
    })
    .get('/scores.csv', owner, async (context) => {
      const { name } = context.get('board');
      return context.body(await reach(exportCsv(db, name)), 200, {
        'Content-Type': 'text/csv; charset=utf-8',
        'Content-Disposition': `attachment; filename="${name}.csv"`,
      });
    });
}

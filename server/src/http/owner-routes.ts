import { Hono, type MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { exportCsv } from '../csv.js';
import { Refusal } from '../errors.js';
import { isId } from '../ids.js';
import { accountOf, readPlayer } from '../players.js';
import { reach } from '../store/database.js';
import { deleteScore, findScore, markRedeemed } from '../store/owner.js';
import { dayOfList } from '../store/schema.js';
import { readBody } from './body.js';
import { noSuchScore, type Env, type Parts } from './context.js';

const requireToken =
  (token: string | undefined): MiddlewareHandler<Env> =>
  async (context, next) => {
    const given = context.req.header('Authorization')?.match(/^bearer +(\S+)$/i)?.[1];
    if (token && given && (await timingSafeEqual(token, given))) return next();
    context.header('WWW-Authenticate', 'Bearer');
    throw new Refusal(
      'bad-token',
      token
        ? 'This needs the owner\'s token, as "Authorization: Bearer TOKEN"'
        : "This needs the owner's token, and the server was started without ARCADE_SCORES_TOKEN",
    );
  };

export function ownerRoutes({ db, secrets }: Parts) {
  const owner = requireToken(secrets.ownerToken);
  return new Hono<Env>()
    .post('/scores/:id/redeem', owner, async (context) => {
      const [board, id] = [context.get('board').name, context.req.param('id')];
      const body = await readBody(context);
      const claimant = 'player' in body && (await readPlayer(body.player, secrets.playerSecret, false));
      const score = isId(id) && (await reach(findScore(db, board, id)));
      if (!score) throw noSuchScore();
      if (claimant && claimant !== score.player) throw new Refusal('wrong-player', 'Another player made that score');
      const result = JSON.parse(score.result);
      if (result.outcome !== 'win') throw new Refusal('not-a-win', 'That game was not won');
      if (!(await reach(markRedeemed(db, board, id)))) throw new Refusal('redeemed', 'That win has been redeemed');
      return context.json({
        id,
        name: score.name,
        day: dayOfList(score.list),
        account: accountOf(score.player),
        result,
      });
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

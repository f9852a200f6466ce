import { Hono, type Context } from 'hono';
import type { Board } from '../boards.js';
import { dayIn, isDay } from '../days.js';
import { deal, describeSetup } from '../dealing.js';
import { Refusal, noSuchScore } from '../errors.js';
import { isId } from '../ids.js';
import { quote } from '../logic.js';
import { readName } from '../names.js';
import { createPosting } from '../posting.js';
import { areRecordsPublic } from '../records.js';
import { reach } from '../store/database.js';
import { currentRow, findScore, ownRow, topRows } from '../store/lists.js';
import { removedAmong, renameScores } from '../store/names.js';
import { listName, type Score } from '../store/schema.js';
import { describeTicket } from '../tickets.js';
import { SCORE_BYTES, readBody } from './body.js';
import { clientOf } from './client.js';
import type { Env, Parts } from './context.js';
import { bearerOf, isOwner, readIdempotencyKey } from './headers.js';

const MOST_ROWS = 100;

function readLimit(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_ROWS) return Number(text);
  throw new Refusal('bad-request', `limit must be a whole number from 1 to ${MOST_ROWS}, not ${quote(text)}`);
}

function readList({ name, daily }: Board, day: string | undefined): string {
  if (!day) return listName(name, daily && dayIn(daily, Date.now()));
  if (!daily) throw new Refusal('bad-request', 'day must be left out, since this board is not daily');
  if (!isDay(day)) throw new Refusal('bad-request', `day must be a date as YYYY-MM-DD, not ${quote(day)}`);
  return listName(name, day);
}

export function playerRoutes({ settings, db, verifier, secrets, heartbeat, readPlayer }: Parts) {
  const post = createPosting(db, verifier, heartbeat);

  const callerOf = (context: Context<Env>) => readPlayer(bearerOf(context)).catch(() => null);

  async function isMakerOrOwner(context: Context<Env>, { player }: Score): Promise<boolean> {
    const caller = await callerOf(context);
    return caller?.id === player || isOwner(context, secrets.ownerToken);
  }

  return new Hono<Env>()
    .get('/setup', async (context) =>
      context.json(
        await reach(describeSetup(db, context.var.board, context.req.query('seed'), await callerOf(context))),
      ),
    )
    .post('/games', async (context) => {
      const board = context.var.board;
      const body = await readBody(context);
      const player = await readPlayer(body.player, board.signed);
      return context.json(await reach(deal(db, board, player, body.level, readIdempotencyKey(context))));
    })
    .get('/games/:ticket', async (context) =>
      context.json(await reach(describeTicket(db, heartbeat, context.var.board, context.req.param('ticket')))),
    )
    .post('/name', async (context) => {
      const body = await readBody(context);
      const player = await readPlayer(body.player, context.var.board.signed);
      const name = readName(body.name);
      if ((await reach(removedAmong(db, [name]))).length)
        throw new Refusal('bad-name', 'That name has been removed by the owner');
      await reach(renameScores(db, context.var.board.name, player.id, name));
      return context.json({ name });
    })
    .post('/scores', async (context) => {
      const client = clientOf(context.env.incoming, settings.config.proxies);
      return context.json(await post(context.var.board, await readBody(context, SCORE_BYTES), client));
    })
    .get('/scores', async (context) => {
      const board = context.var.board;
      const { day, limit, with: id } = context.req.query();
      const list = readList(board, day);
      if (!board.list) return context.json({ scores: [], own: null });
      const scores = await reach(topRows(db, board.name, list, readLimit(limit || '10')));
      return context.json({ scores, own: isId(id) ? await reach(ownRow(db, board.name, list, id)) : null });
    })
    .get('/scores/:id', async (context) => {
      const [board, id] = [context.var.board, context.req.param('id')];
      const score = isId(id) && (await reach(findScore(db, board.name, id)));
      if (!score) throw noSuchScore();
      const isOwn = await isMakerOrOwner(context, score);
      if (!isOwn && !(board.list && score.name)) throw noSuchScore();
      const row = await reach(currentRow(db, score));
      const mayReadRecord = isOwn || (await reach(areRecordsPublic(db, heartbeat, board, score.list)));
      return context.json(mayReadRecord ? { ...row, record: JSON.parse(score.record) } : row);
    });
}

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
import { renameScores } from '../store/players.js';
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

export function playerRoutes({ config, db, verifier, secrets, heartbeat, readPlayer }: Parts) {
  const post = createPosting(db, verifier, heartbeat);

  async function mayReadRecord(context: Context<Env>, { player, list }: Score): Promise<boolean> {
    const caller = await readPlayer(bearerOf(context)).catch(() => null);
    if (caller?.id === player || (await isOwner(context, secrets.ownerToken))) return true;
    return reach(areRecordsPublic(db, heartbeat, context.get('board'), list));
  }

  return new Hono<Env>()
    .get('/setup', async (context) =>
      context.json(await reach(describeSetup(db, context.get('board'), context.req.query('seed')))),
    )
    .post('/games', async (context) => {
      const board = context.get('board');
      const player = await readPlayer((await readBody(context)).player, board.signed);
      return context.json(await reach(deal(db, board, player, readIdempotencyKey(context))));
    })
    .get('/games/:ticket', async (context) =>
      context.json(await reach(describeTicket(db, heartbeat, context.get('board'), context.req.param('ticket')))),
    )
    .post('/name', async (context) => {
      const body = await readBody(context);
      const player = await readPlayer(body.player, context.get('board').signed);
      const name = readName(body.name);
      await reach(renameScores(db, player.id, name));
      return context.json({ name });
    })
    .post('/scores', async (context) => {
      const client = clientOf(context.env.incoming, config.proxies);
      return context.json(await post(context.get('board'), await readBody(context, SCORE_BYTES), client));
    })
    .get('/scores', async (context) => {
      const board = context.get('board');
      const { day, limit, with: id } = context.req.query();
      const list = readList(board, day);
      const scores = await reach(topRows(db, board.name, list, readLimit(limit || '10')));
      return context.json({ scores, own: isId(id) ? await reach(ownRow(db, board.name, list, id)) : null });
    })
    .get('/scores/:id', async (context) => {
      const id = context.req.param('id');
      const score = isId(id) && (await reach(findScore(db, context.get('board').name, id)));
      if (!score) throw noSuchScore();
      const row = await reach(currentRow(db, score));
      return context.json((await mayReadRecord(context, score)) ? { ...row, record: JSON.parse(score.record) } : row);
    });
}

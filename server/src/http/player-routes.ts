import { Hono } from 'hono';
import type { Board } from '../boards.js';
import { dayIn, isDay } from '../days.js';
import { deal } from '../dealing.js';
import { Refusal } from '../errors.js';
import { isId } from '../ids.js';
import { quote } from '../logic.js';
import { readPlayer } from '../players.js';
import { createPosting } from '../posting.js';
import { reach } from '../store/database.js';
import { fullRow, ownRow, topRows } from '../store/lists.js';
import { listName } from '../store/schema.js';
import { SCORE_BYTES, readBody } from './body.js';
import { clientOf } from './client.js';
import { noSuchScore, type Env, type Parts } from './context.js';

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

export function playerRoutes({ config, db, verifier, secrets }: Parts) {
  const post = createPosting(db, verifier);
  return new Hono<Env>()
    .post('/games', async (context) => {
      const board = context.get('board');
      const player = await readPlayer((await readBody(context)).player, secrets.playerSecret, board.signed);
      return context.json(await deal(db, board, player));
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
      const row = isId(id) && (await reach(fullRow(db, context.get('board').name, id)));
      if (!row) throw noSuchScore();
      return context.json({ ...row, record: JSON.parse(row.record) });
    });
}

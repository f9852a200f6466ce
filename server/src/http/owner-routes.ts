// What the owner may do with one board.
import { Hono, type Context } from 'hono';
import { readCodeFile } from '../campaign/code-file.js';
import { discardCodes, importCodes } from '../campaign/codes.js';
import { beginRehearsal } from '../campaign/rehearsal.js';
import { describeReport, searchClaims, searchScores } from '../campaign/report.js';
import { settingsOf, withChanges } from '../config/editing.js';
import { claimsCsv, scoresCsv } from '../csv.js';
import { Refusal, noSuchScore } from '../errors.js';
import { isId } from '../ids.js';
import { quote } from '../logic.js';
import { redeem } from '../prizes.js';
import { reach } from '../store/database.js';
import { removeName } from '../store/names.js';
import { retryFailures } from '../store/outbox.js';
import { deleteScore } from '../store/owner.js';
import { SCORE_BYTES, readBody, readFile } from './body.js';
import type { Env, Parts } from './context.js';
import { readIdempotencyKey } from './headers.js';
import { requireOwner } from './tokens.js';

function prizeOf({ req, var: { board } }: Context<Env>): string {
  const prize = board.prizes.find(({ id }) => id === req.param('prize'));
  if (!prize) throw new Refusal('not-found', `This board has no prize ${quote(req.param('prize'))}`);
  return prize.id;
}

/** It comes in a body, since a proxy logs addresses' queries. */
async function readSearch(context: Context<Env>): Promise<string> {
  const { text = '' } = await readBody(context);
  if (typeof text !== 'string') throw new Refusal('bad-request', `text must be text, not ${quote(text)}`);
  return text.replace(/\p{Cc}/gu, '').trim();
}

export function ownerRoutes(parts: Parts) {
  const { db, settings, digest, readPlayer } = parts;
  const owner = requireOwner(parts);

  const download = (write: typeof scoresCsv, suffix: string) => async (context: Context<Env>) => {
    const { name } = context.var.board;
    return context.body(await reach(write(db, name)), 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${name}${suffix}.csv"`,
    });
  };

  const removal = (remove: typeof deleteScore) => async (context: Context<Env>) => {
    const id = context.req.param('id');
    if (!isId(id) || !(await reach(remove(db, context.var.board.name, id)))) throw noSuchScore();
    return context.body(null, 204);
  };

  const nameInFile = ({ var: { board } }: Context<Env>) => board.rehearses ?? board.name;

  return new Hono<Env>()
    .post('/scores/:id/redeem', owner, async (context) => {
      const { player, ...others } = await readBody(context);
      const [unknown] = Object.keys(others);
      if (unknown !== undefined)
        throw new Refusal('bad-request', `${quote(unknown)} is not a field; the only one is player`);
      const key = readIdempotencyKey(context);
      const claimant = player === undefined ? null : await readPlayer(player);
      return context.json(await reach(redeem(db, context.var.board, context.req.param('id'), claimant, key)));
    })
    .delete('/scores/:id', owner, removal(deleteScore))
    .delete('/scores/:id/name', owner, removal(removeName))
    .get('/scores.csv', owner, download(scoresCsv, ''))
    .get('/claims.csv', owner, download(claimsCsv, '-claims'))
    .get('/report', owner, async (context) => context.json(await reach(describeReport(db, context.var.board))))
    .post('/scores/search', owner, async (context) =>
      context.json(await reach(searchScores(db, context.var.board, await readSearch(context)))),
    )
    .post('/claims/search', owner, async (context) =>
      context.json(await reach(searchClaims(db, digest, context.var.board, await readSearch(context)))),
    )
    .post('/prizes/:prize/codes', owner, async (context) => {
      const prize = prizeOf(context);
      const codes = readCodeFile(await readFile(context, SCORE_BYTES));
      return context.json(await reach(importCodes(db, context.var.board, prize, codes)));
    })
    .delete('/prizes/:prize/codes', owner, async (context) =>
      context.json(await reach(discardCodes(db, context.var.board, prizeOf(context)))),
    )
    .post('/rehearsal', owner, async (context) => {
      const board = { ...context.var.board, name: nameInFile(context) };
      return context.json({ key: await reach(beginRehearsal(db, board)) });
    })
    .post('/outbox/retry', owner, async (context) => {
      await reach(retryFailures(db, context.var.board.name));
      return context.body(null, 204);
    })
    .get('/settings', owner, (context) => context.json({ settings: settingsOf(settings.text, nameInFile(context)) }))
    .post('/settings', owner, async (context) => {
      const changes = await readBody(context, SCORE_BYTES);
      await reach(settings.edit(db, (text) => withChanges(text, nameInFile(context), changes)));
      return context.json({ settings: settingsOf(settings.text, nameInFile(context)) });
    });
}

import { Hono, type Context } from 'hono';
import { claimPrizes } from '../campaign/claiming.js';
import { describeStatus } from '../campaign/status.js';
import { decideTop } from '../campaign/top.js';
import { reach } from '../store/database.js';
import { readBody } from './body.js';
import { clientOf } from './client.js';
import type { Env, Parts } from './context.js';

/** A claim carries the wording of two consents. */
const CLAIM_BYTES = 16 * 1024;

/** What a campaign's visitor asks for, besides games. */
export function campaignRoutes(parts: Parts) {
  const { db, settings, heartbeat, canMail, readPlayer } = parts;

  async function readCall(context: Context<Env>, limit?: number) {
    const { board } = context.var;
    const body = await readBody(context, limit);
    const player = await readPlayer(body.player, board.signed);
    await reach(decideTop(db, heartbeat, board, canMail));
    return { board, body, player };
  }

  return new Hono<Env>()
    .post('/status', async (context) => {
      const { board, player } = await readCall(context);
      return context.json(await reach(describeStatus(db, board, player, canMail)));
    })
    .post('/claims', async (context) => {
      const { board, body, player } = await readCall(context, CLAIM_BYTES);
      const client = clientOf(context.env.incoming, settings.config.proxies);
      return context.json(await reach(claimPrizes(parts, board, player, body, client)));
    });
}

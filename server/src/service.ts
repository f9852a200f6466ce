import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { forgetOldAddresses } from './campaign/people.js';
import { restock } from './campaign/restocking.js';
import { decideTop } from './campaign/top.js';
import { startChores } from './chores.js';
import { HOUR } from './config/config.js';
import { readSecrets } from './config/secrets.js';
import { Settings } from './config/settings.js';
import { Heartbeat } from './heartbeat.js';
import { createApp } from './http/app.js';
import type { Parts } from './http/context.js';
import { originCheck } from './http/origins.js';
import { rateCheck } from './http/rate-limit.js';
import { createSockets } from './http/sockets.js';
import { courier } from './outbox/courier.js';
import { mailSender } from './outbox/mail.js';
import { webhookSender } from './outbox/webhook.js';
import { createPlayerReader } from './players.js';
import { Rooms } from './rooms/rooms.js';
import { openDatabase } from './store/database.js';
import { digestOf, findSecret } from './store/players.js';
import { sweep } from './tickets.js';
import { Verifier } from './verifier/verifier.js';

const DEMO_BOARDS = fileURLToPath(new URL('../../../demo-boards.json', import.meta.url));

function choresOf({ db, settings, secrets, heartbeat, rooms, canMail, webhookSecret }: Parts) {
  const boardOf = (name: string) => settings.board(name);
  const inCampaigns = (failure: string, work: (stop: AbortSignal) => Promise<unknown>) => ({
    failure,
    everyMs: 0,
    work: async (stop: AbortSignal) => settings.boards.some(({ isCampaign }) => isCampaign) && work(stop),
  });
  const { smtp } = secrets;
  return [
    {
      failure: 'Old tickets were not removed',
      everyMs: 1000 * HOUR,
      work: () => sweep(db, heartbeat, settings.boards),
    },
    { failure: 'Old addresses were not removed', everyMs: 1000 * HOUR, work: () => forgetOldAddresses(db) },
    {
      failure: 'Undelivered prizes were not put back in stock',
      everyMs: 1000 * HOUR,
      work: async () => {
        for (const board of settings.boards) await restock(db, board);
      },
    },
    { failure: 'Old rooms were not removed', everyMs: 1000 * HOUR, work: () => rooms.sweep() },
    { failure: 'Rooms are held up', everyMs: 0, work: () => rooms.tend() },
    { failure: 'The changed configuration was not taken up', everyMs: 0, work: () => settings.reload(db) },
    inCampaigns('The top places were not decided', async () => {
      for (const board of settings.boards) await decideTop(db, heartbeat, board, canMail);
    }),
    inCampaigns('Webhooks are held up', courier(db, 'webhook', webhookSender(webhookSecret, boardOf))),
    ...(smtp ? [inCampaigns('Mail is held up', courier(db, 'mail', mailSender(db, smtp, boardOf)))] : []),
  ];
}

/** Everything but the socket. Throws `SetupError`, after which the process should end. */
export async function openService({ config: file = DEMO_BOARDS, db: address = 'arcade-scores.sqlite' }) {
  const secrets = readSecrets();
  const verifier = new Verifier();
  const settings = await Settings.read(file, verifier, secrets);
  const db = await openDatabase(address, (starting) => settings.register(starting));
  const digestKey = await findSecret(db, 'digest');
  const digest = (text: string) => digestOf(digestKey, text);
  const heartbeat = new Heartbeat(db);
  const rooms = new Rooms(db, settings, heartbeat);
  const parts: Parts = {
    settings,
    secrets,
    db,
    verifier,
    digest,
    heartbeat,
    rooms,
    checkOrigin: originCheck(settings),
    checkRate: rateCheck(settings),
    readPlayer: createPlayerReader(digest, secrets.playerSecret),
    canMail: Boolean(secrets.smtp),
    webhookSecret: secrets.webhookSecret ?? (await findSecret(db, 'webhook')),
  };
  const stopChores = await startChores(choresOf(parts));
  const app = createApp(parts);
  return {
    app,
    db,
    boards: settings.boards.map(({ name }) => name),
    tables: settings.config.tables.map(({ name }) => name),
    listener: getRequestListener(app.fetch),
    ...createSockets(parts),
    async close() {
      await stopChores();
      await rooms.close();
      await heartbeat.stop();
      await Promise.all([verifier.close(), db.destroy()]);
    },
  };
}

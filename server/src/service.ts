import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { prepareBoard, type Board } from './boards.js';
import { readConfig, type Config } from './config/config.js';
import { readSecrets, type Secrets } from './config/secrets.js';
import { messageOf } from './errors.js';
import { Heartbeat } from './heartbeat.js';
import { createApp } from './http/app.js';
import { createPlayerReader } from './players.js';
import { registerBoard } from './registration.js';
import { openDatabase } from './store/database.js';
import { findDigestKey } from './store/players.js';
import { markAlive } from './store/uptime.js';
import { sweep } from './tickets.js';
import { Verifier } from './verifier/verifier.js';

const DEMO_BOARDS = fileURLToPath(new URL('../../../demo-boards.json', import.meta.url));
const SWEEP_MS = 60 * 60 * 1000;

async function openBoards(config: Config, secrets: Secrets, address: string, verifier: Verifier) {
  const boards = new Map<string, Board>();
  for (const board of config.boards) boards.set(board.name, await prepareBoard(board, verifier, secrets));
  const db = await openDatabase(address, async (starting) => {
    const uptime = await markAlive(starting);
    for (const board of boards.values()) await registerBoard(starting, board, verifier, uptime);
  });
  return { boards, db, readPlayer: createPlayerReader(await findDigestKey(db), secrets.playerSecret) };
}

/** Everything but the socket. Throws `SetupError`, after which the process should end. */
export async function openService({ config: file = DEMO_BOARDS, db: address = 'arcade-scores.sqlite' }) {
  const config = readConfig(file);
  const secrets = readSecrets();
  const verifier = new Verifier();
  const { boards, db, readPlayer } = await openBoards(config, secrets, address, verifier);

  const heartbeat = new Heartbeat(db);
  const tidyUp = () =>
    sweep(db, heartbeat, boards.values()).catch((error) =>
      console.error(`Old tickets were not removed: ${messageOf(error)}`),
    );
  const timer = setInterval(tidyUp, SWEEP_MS).unref();
  await tidyUp();

  const app = createApp({ config, secrets, boards, db, verifier, heartbeat, readPlayer });
  return {
    app,
    db,
    boards: [...boards.keys()],
    listener: getRequestListener(app.fetch),
    async close() {
      clearInterval(timer);
      await heartbeat.stop();
      await Promise.all([verifier.close(), db.destroy()]);
    },
  };
}

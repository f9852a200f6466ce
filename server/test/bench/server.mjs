// The real server with one route more, which stores the same post with no ticket, replay or rank.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { SCORE_BYTES, readBody } from '../../dist/server/src/http/body.js';
import { newId } from '../../dist/server/src/ids.js';
import { openService } from '../../dist/server/src/service.js';

const [config, address] = process.argv.slice(2);
const { app, db, listener } = await openService({ config, db: address });

app.post('/boards/:board/bare', async (context) => {
  const { name, record } = await readBody(context, SCORE_BYTES);
  const id = newId(Date.now());
  const row = { id, board: 'bare', list: 'bare', ticket: id, digest: '', rank: 0, result: '', sort_key: 0, player: id };
  await db
    .insertInto('scores')
    .values({ ...row, name, record: JSON.stringify(record) })
    .execute();
  return context.json({ id });
});

const server = createServer(listener).listen(0, '127.0.0.1');
await once(server, 'listening');
console.log(`http://127.0.0.1:${server.address().port}`);

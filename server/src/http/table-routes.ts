import { Hono } from 'hono';
import { Refusal } from '../errors.js';
import { readOptionalName } from '../rooms/messages.js';
import { reach } from '../store/database.js';
import { readBody } from './body.js';
import { clientOf } from './client.js';
import type { Env, Parts } from './context.js';

/** A room itself is a WebSocket, at `/tables/:table/rooms/:id`. */
export function tableRoutes({ settings, rooms, readPlayer, digest }: Parts) {
  let hasAdvised = false;
  return new Hono<Env>()
    .get('/:table/rooms/:id', (context) => {
      if (context.req.header('sec-websocket-key') && !hasAdvised) {
        hasAdvised = true;
        console.error(
          'A proxy has turned a WebSocket into a plain request. Have it pass on the Upgrade and Connection headers',
        );
      }
      throw new Refusal('bad-request', "This is a room's WebSocket. The link to send is the one to the game's page");
    })
    .get('/:table', (context) => context.json(settings.table(context.req.param('table')).setup))
    .post('/:table/rooms', async (context) => {
      const table = settings.table(context.req.param('table'));
      const { player, name = '' } = await readBody(context);
      const { id } = await readPlayer(player);
      const network = digest(`network:${clientOf(context.env.incoming, settings.config.proxies)}`);
      return context.json({ room: await reach(rooms.open(table, id, readOptionalName(name), network)) });
    });
}

// Speaks Socket.IO over a bare WebSocket, since boardgame.io's own client would cost the load more than the others' do.
import assert from 'node:assert/strict';
import { on } from 'node:events';
import { existsSync } from 'node:fs';
import { WebSocket } from 'ws';
import { run } from '../../../support/databases.mjs';
import { newPlayer, pathOf, times } from '../../../support/servers.mjs';
import { launchProbed } from '../launch.mjs';

const FOLDER = pathOf('../bench/rooms/boardgame/');
const [OPEN, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40/wuzifei,', '42/wuzifei,'];

const event = (...words) => EVENT + JSON.stringify(words);

/** A match that is made by its first `sync` has no credentials, which spares the server a check at each move. */
async function enter(url, match, player) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`);
  for await (const [data] of on(socket, 'message', { signal: AbortSignal.timeout(20_000) })) {
    const text = String(data);
    if (text.startsWith(OPEN)) socket.send(CONNECT);
    if (text.startsWith(CONNECT)) socket.send(event('sync', match, player, null, 2));
    if (text.startsWith(`${EVENT}["sync"`)) return socket;
  }
}

function read(text, socket) {
  if (text === PING) {
    socket.send(PONG);
    return [];
  }
  const [type, , , log] = JSON.parse(text.slice(EVENT.length));
  if (type === 'matchData') return [];
  assert.ok(type === 'update' && log?.length, text);
  return log[0].action.payload.args;
}

export const boardgame = {
  async start() {
    if (!existsSync(`${FOLDER}node_modules/boardgame.io`))
      await run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: FOLDER });
    return launchProbed(`${FOLDER}server.mjs`, []);
  },
  async open({ url }) {
    const match = newPlayer().slice(0, 14);
    function write(ply, action) {
      const playerID = String(ply % 2);
      const payload = { type: 'move', args: [action], playerID };
      return event('update', { type: 'MAKE_MOVE', payload }, ply, match, playerID);
    }
    return [await times(2, (player) => enter(url, match, String(player))), { write, read }];
  },
};

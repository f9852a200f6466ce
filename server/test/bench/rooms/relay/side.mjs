import { once } from 'node:events';
import { WebSocket } from 'ws';
import { newPlayer, pathOf, times } from '../../../support/servers.mjs';
import { launchProbed } from '../launch.mjs';
import { writePlay } from '../ours.mjs';

const read = (text) => JSON.parse(text).steps.map(([, action]) => action);

export const relay = {
  start: (address) => launchProbed(pathOf('../bench/rooms/relay/server.mjs'), [address]),
  async open({ url }) {
    // As long and as scattered as a real room's id, since it is the table's key.
    const room = `${url.replace('http', 'ws')}/${newPlayer().slice(0, 13)}`;
    const sockets = await times(2, async () => {
      const socket = new WebSocket(room);
      await once(socket, 'open');
      return socket;
    });
    return [sockets, { write: writePlay, read }];
  },
};

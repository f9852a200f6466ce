// Stores each message and passes it to its room, with no players, rules or clocks.
import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { openDatabase } from '../../../../dist/server/src/store/database.js';

const db = await openDatabase(process.argv[2]);
const rooms = new Map();

const server = new WebSocketServer({ port: 0, host: '127.0.0.1' }).on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? { sockets: [], seq: 0 };
  rooms.set(url, room);
  room.sockets.push(socket);
  socket.on('message', async (data) => {
    const row = { room: url, seq: ++room.seq, is_whole: 0, at: Date.now(), body: String(data) };
    await db.insertInto('room_entries').values(row).execute();
    for (const each of room.sockets) each.send(row.body);
  });
});
await once(server, 'listening');
console.log(`http://127.0.0.1:${server.address().port}`);

import { once } from 'node:events';
import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { Refusal } from '../errors.js';
import { serveConnection } from '../rooms/connection.js';
import { MESSAGE_BYTES, SOCKETS_AN_ADDRESS } from '../rooms/limits.js';
import { clientOf } from './client.js';
import type { Parts } from './context.js';

/** A connection that lets two of these pass with no sign of life is taken for dead. They also keep proxies from closing it. */
const PING_MS = 4000;
const SERVICE_RESTART = 1012;
const GOODBYE_MS = 1000;

const ROOM_PATH = /^\/tables\/([\w-]+)\/rooms\/([^/?]*)/;
/** Some messengers run a page's scripts to make their preview. Cubot is a make of phone. */
const ROBOT = /(?<!cu)bot\b|crawler|spider|preview|externalhit/i;

function refuse(socket: Duplex, { status, code, message }: Refusal): void {
  const body = JSON.stringify({ code, message });
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, 'Content-Type: application/json', 'Connection: close'];
  socket.end([...head, `Content-Length: ${Buffer.byteLength(body)}`, '', body].join('\r\n'), () => socket.destroy());
}

/** The rooms' WebSockets. */
export function createSockets({ settings, rooms, readPlayer, checkOrigin, checkRate }: Parts) {
  const server = new WebSocketServer({ noServer: true, maxPayload: MESSAGE_BYTES });
  const silences = new WeakMap<WebSocket, number>();
  const counts = new Map<string, number>();
  const pings = setInterval(() => {
    for (const socket of server.clients) {
      const silence = silences.get(socket) ?? 0;
      silences.set(socket, silence + 1);
      if (silence < 2) socket.ping();
      else socket.terminate();
    }
  }, PING_MS).unref();

  function count(client: string, change: number): void {
    const total = (counts.get(client) ?? 0) + change;
    if (total) counts.set(client, total);
    else counts.delete(client);
  }

  function accept(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const [, name, id] = request.url?.match(ROOM_PATH) ?? [];
    if (!name) throw new Refusal('not-found', 'A WebSocket is at /tables/NAME/rooms/ID');
    checkOrigin(request);
    checkRate(request);
    const table = settings.table(name);
    const { proxies, rateLimit } = settings.config;
    const client = clientOf(request, proxies);
    if (rateLimit && (counts.get(client) ?? 0) >= SOCKETS_AN_ADDRESS)
      throw new Refusal('rate-limit', `One address may have ${SOCKETS_AN_ADDRESS} connections`);
    server.handleUpgrade(request, stream, head, (socket) => {
      count(client, 1);
      socket.on('pong', () => silences.delete(socket)).on('close', () => count(client, -1));
      const isRobot = ROBOT.test(request.headers['user-agent'] ?? '');
      serveConnection(socket, { readPlayer, isRobot, join: (guest) => rooms.join(table, id, guest) });
    });
  }

  return {
    upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
      stream.on('error', () => {});
      try {
        accept(request, stream, head);
      } catch (error) {
        if (!(error instanceof Refusal)) console.error(error);
        refuse(stream, error instanceof Refusal ? error : new Refusal('internal', 'The server failed'));
      }
    },

    /** Tells every page to connect again, to another process or to this one once it is back. */
    async hangUp(): Promise<void> {
      clearInterval(pings);
      for (const socket of server.clients) socket.close(SERVICE_RESTART);
      setTimeout(() => server.clients.forEach((socket) => socket.terminate()), GOODBYE_MS).unref();
      server.close();
      await once(server, 'close');
    },
  };
}

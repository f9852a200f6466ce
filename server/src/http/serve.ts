import { once } from 'node:events';
import { createServer, IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { Server as Listener, type AddressInfo, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { SetupError, messageOf } from '../errors.js';

const TIMEOUTS = {
  // A request that trickles in is cut off.
  headersTimeout: 10_000,
  requestTimeout: 60_000,
  connectionsCheckingInterval: 2000,
  // A load balancer keeps an idle connection for a minute, and must be the one to close it.
  keepAliveTimeout: 75_000,
};

/** A request may already be on its way over a connection that looks idle. */
const IDLE_GRACE_MS = 1000;
/** Within the half minute after which supervisors commonly kill a process. */
const LONGEST_DRAIN_MS = 25_000;

/** Node takes any `Upgrade` header for a request to switch. Some clients offer HTTP/2 that way with every request. */
class PlainOrWebSocket extends IncomingMessage {
  get upgrade(): boolean {
    return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(_: boolean) {}
}

/** Returns the function that stops the server: each connection gets the answer it waits for, and is told to close. */
function prepareDrain(server: Server): () => Promise<void> {
  const latestAnswers = new Map<Socket, ServerResponse | null>();
  server.on('connection', (socket) => {
    latestAnswers.set(socket, null);
    socket.once('close', () => latestAnswers.delete(socket));
  });
  server.prependListener('request', ({ socket }, response) => {
    latestAnswers.set(socket, response);
    if (!server.listening) response.setHeader('Connection', 'close');
  });

  function closeIdle(): void {
    server.closeIdleConnections();
    // Node takes a connection that has sent nothing yet for a busy one.
    for (const socket of latestAnswers.keys()) if (!socket.bytesRead) socket.destroy();
  }

  return async () => {
    // The HTTP server's own `close` would cut the idle connections with no grace.
    Listener.prototype.close.call(server);
    for (const response of latestAnswers.values())
      if (response && !response.headersSent) response.setHeader('Connection', 'close');
    setInterval(closeIdle, IDLE_GRACE_MS).unref();
    await once(server, 'close');
  };
}

interface Service {
  readonly listener: RequestListener;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Ends the WebSockets, which would never drain. */
  hangUp(): Promise<void>;
  close(): Promise<void>;
}

/** Answers until SIGTERM or SIGINT, then drains, calls `close` and ends the process. Returns the server's address. */
export async function serve(
  { listener, upgrade, hangUp, close }: Service,
  port: number,
  host: string,
): Promise<string> {
  const server = createServer({ ...TIMEOUTS, IncomingMessage: PlainOrWebSocket }, listener).on('upgrade', upgrade);
  const drain = prepareDrain(server);
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new SetupError(
      `Port ${port} of ${host} cannot be used: ${messageOf(error)}. Stop any other server there, or pass --port`,
    );
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      if (!server.listening) return;
      setTimeout(() => process.exit(), LONGEST_DRAIN_MS);
      void Promise.all([drain(), hangUp()])
        .then(close)
        .finally(() => process.exit());
    });
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

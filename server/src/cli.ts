#!/usr/bin/env node
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { SetupError, messageOf } from './errors.js';
import { quote } from './logic.js';
import { openService } from './service.js';

const USAGE = `Usage: arcade-scores [--config FILE] [--db PATH-OR-URL] [--port N] [--host ADDRESS]

  --config  The boards, as JSON. By default, the demo's
  --db      A SQLite file or a postgres:// URL. By default, arcade-scores.sqlite
  --port    8002 by default; 0 takes a free one
  --host    127.0.0.1 by default

ARCADE_SCORES_TOKEN is the owner's token, and ARCADE_SCORES_PLAYER_SECRET checks signed players.`;

/** A request that trickles in is cut off. */
const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 60_000, connectionsCheckingInterval: 2000 };
const FAREWELL_MS = 15_000;

function readArguments() {
  try {
    const { values } = parseArgs({
      options: {
        config: { type: 'string' },
        db: { type: 'string' },
        port: { type: 'string', default: '8002' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h' },
      },
    });
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535)
      throw new Error(`--port must be a whole number from 0 to 65535, not ${quote(values.port)}`);
    if (!values.host) throw new Error('--host must not be empty');
    return values;
  } catch (error) {
    throw new SetupError(`${messageOf(error)}\n\n${USAGE}`);
  }
}

async function main(): Promise<void> {
  const { help, port, host, ...files } = readArguments();
  if (help) return console.log(USAGE);
  const service = await openService(files);
  const server = createServer(TIMEOUTS, service.listener).listen(Number(port), host);
  await once(server, 'listening').catch((error) => {
    throw new SetupError(`Port ${port} of ${host} cannot be used: ${messageOf(error)}`);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      server.close(() => service.close().finally(() => process.exit()));
      setTimeout(() => process.exit(), FAREWELL_MS);
    });
  }
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  console.log([`The score server is at ${url}`, ...service.boards.map((name) => `  ${url}/boards/${name}`)].join('\n'));
}

await main().catch((error) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
});

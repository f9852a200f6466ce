#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { SetupError, messageOf } from './errors.js';
import { serve } from './http/serve.js';
import { quote } from './logic.js';
import { openService } from './service.js';

const USAGE = `Usage: arcade-scores [--config FILE] [--db PATH-OR-URL] [--port N] [--host ADDRESS]

  --config  The boards and tables, as JSON. By default, the demo's
  --db      A SQLite file or a postgres:// URL. By default, arcade-scores.sqlite
  --port    8002 by default; 0 takes a free one
  --host    127.0.0.1 by default

In the environment:
  ARCADE_SCORES_TOKEN           The owner's token, which opens /owner
  ARCADE_SCORES_PLAYER_SECRET   Checks signed players
  ARCADE_SCORES_SMTP            An smtp:// or smtps:// URL. Codes then go by mail
  ARCADE_SCORES_MAIL_FROM       The sender of that mail
  ARCADE_SCORES_WEBHOOK_SECRET  Signs webhooks, in place of the secret that /owner shows`;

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
  const url = await serve(service, Number(port), host);
  const { boards, tables } = service;
  const paths = [
    ...boards.map((name) => `boards/${name}`),
    ...tables.map((name) => `tables/${name}`),
    'owner',
    'staff',
  ];
  console.log([`The score server is at ${url}`, ...paths.map((path) => `  ${url}/${path}`)].join('\n'));
}

await main().catch((error) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
});

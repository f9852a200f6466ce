import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, newPlayer, scratch } from '../../support/servers.mjs';

/** Starts a server that can be asked for its `memory()`. */
export async function launchProbed(script, words) {
  const file = join(scratch, newPlayer());
  const NODE_OPTIONS = `--expose-gc --import ${new URL('probe.mjs', import.meta.url).href}`;
  // Outside production, boardgame.io checks that each move's state can be serialized.
  const server = await launch(script, words, { env: { NODE_OPTIONS, NODE_ENV: 'production', BENCH_MEMORY: file } });
  return { ...server, memory: () => server.skip(0).then(() => JSON.parse(readFileSync(file, 'utf8'))) };
}

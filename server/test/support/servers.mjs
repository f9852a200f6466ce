import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { newFolder } from './databases.mjs';

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const CLI = pathOf('../../dist/server/src/cli.js');
export const TOKEN = 'the-token-of-the-owner';
export const SECRET = 'the-secret-that-signs-players';
export const OWNER = { authorization: `Bearer ${TOKEN}` };

export const newPlayer = () => randomBytes(16).toString('hex');

export const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));

/** Waits for something that another process is about to do. */
export async function until(isDone) {
  for (const deadline = Date.now() + 20_000; !(await isDone()); await sleep(20))
    assert.ok(Date.now() < deadline, `It never came true that ${isDone}`);
}

export function sign(claims, secret = SECRET, alg = 'HS256') {
  const parts = [{ alg, typ: 'JWT' }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'));
  return [...parts, createHmac('sha256', secret).update(parts.join('.')).digest('base64url')].join('.');
}

export const scratch = newFolder();
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Saves text or bytes as they are, and anything else as JSON. */
export function saveConfig(config) {
  const file = join(scratch, `${newPlayer()}.json`);
  writeFileSync(file, typeof config === 'string' || Buffer.isBuffer(config) ? config : JSON.stringify(config));
  return file;
}

/** Starts a process, and resolves once it has printed its address. It rejects with what the process said instead. */
export async function launch(script, words, { env, cwd, at } = {}) {
  const child = fork(script, words, {
    cwd,
    silent: true,
    execArgv: ['--import', new URL('clock.mjs', import.meta.url).href],
    env: { ...process.env, ARCADE_SCORES_TOKEN: TOKEN, ARCADE_SCORES_PLAYER_SECRET: SECRET, TEST_CLOCK: at, ...env },
  });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const ended = once(child, 'close');
  const url = await Promise.race([
    once(child.stdout, 'data').then((text) => String(text).match(/http:\/\/[^/\s]+/)[0]),
    ended.then(([code, signal]) => Promise.reject(Object.assign(new Error(log.trim()), { code: code ?? signal }))),
  ]);

  async function call(method, path, body, headers) {
    const sent = typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body);
    const response = await fetch(`${url}/boards/${path}`, { method, body: sent, headers });
    const text = Buffer.from(await response.arrayBuffer()).toString();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : null };
  }

  return {
    url,
    call,
    log: () => log,
    get: (path, headers) => call('GET', path, undefined, headers),
    post: (path, body, headers) => call('POST', path, body, headers),
    deal: async (board, player = newPlayer()) => accepted(await call('POST', `${board}/games`, { player })),
    /** Moves the server's clock on. */
    async skip(seconds) {
      child.send(seconds);
      await once(child, 'message');
    },
    async stop(signal = 'SIGKILL') {
      child.kill(signal);
      return (await ended)[0];
    },
  };
}

export const startServer = (config, db, options) =>
  launch(CLI, ['--config', saveConfig(config), '--db', db, '--port', '0'], options);

export const assertNear = (seconds, expected) =>
  assert.ok(Math.abs(seconds - expected) < 60, `${seconds} s is not about ${expected} s`);

export function accepted({ status, body, text }) {
  assert.equal(status, 200, text);
  return body;
}

export function refused({ status, body, text }, expectedStatus, code, message = /./) {
  assert.deepEqual([status, body?.code], [expectedStatus, code], text);
  assert.deepEqual(Object.keys(body), ['code', 'message']);
  assert.match(body.message, message);
}

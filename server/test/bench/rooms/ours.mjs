import assert from 'node:assert/strict';
import { meet } from '../../support/rooms.mjs';
import { CLI, saveConfig } from '../../support/servers.mjs';
import { launchProbed } from './launch.mjs';

const CONFIG = { rateLimit: 0, tables: { duel: { game: 'wuzifei-board', clock: '30min+3s' } } };

export const writePlay = (from, action) =>
  JSON.stringify({ type: 'play', round: 1, from, steps: [[0, action]], ticks: 0 });

function read(text) {
  const { type, runs } = JSON.parse(text);
  assert.equal(type, 'news', text);
  return runs.flatMap(({ steps }) => steps.map(([, action]) => action));
}

export const ours = {
  start: (address) => launchProbed(CLI, ['--config', saveConfig(CONFIG), '--db', address, '--port', '0']),
  async open(server) {
    const pages = await meet(server, 'duel');
    // A test's page copies the whole game at each move.
    const sockets = pages.map(({ socket }) => socket.removeAllListeners('message'));
    return [sockets, { write: writePlay, read }];
  },
};

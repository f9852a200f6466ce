import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run } from './support/databases.mjs';
import { play } from './support/play.mjs';
import { accepted, launch, pathOf, scratch } from './support/servers.mjs';

async function playFiveSwaps(server) {
  const dealt = await server.deal('five-swaps');
  const { record, result } = play(dealt);
  const answer = accepted(await server.post('five-swaps/scores', { ticket: dealt.ticket, name: 'Ada', record }));
  assert.deepEqual(answer.result, result);
}

test("the tarball runs by itself outside the checkout, with the demo's boards on loopback", async (context) => {
  const cwd = join(scratch, 'site');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  const { stdout } = await run('npm', ['pack', pathOf('../..'), '--ignore-scripts', '--json'], { cwd });
  const flags = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];
  await run('npm', ['install', `./${JSON.parse(stdout)[0].filename}`, ...flags], { cwd });
  // The driver's install script may compile for minutes, and would make this same file.
  const driver = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
  cpSync(pathOf(`../../${driver}`), join(cwd, driver));

  const command = join(cwd, 'node_modules/.bin/arcade-scores');
  assert.match((await run(command, ['--help'])).stdout, /^Usage: arcade-scores/);
  const server = await launch(realpathSync(command), ['--port', '0'], { cwd });
  context.after(() => server.stop());
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  await playFiveSwaps(server);
  assert.equal((await server.deal('sprint')).options.lines, 40);
  assert.ok(existsSync(join(cwd, 'arcade-scores.sqlite')));
});

test("the elements need none of the server's packages, and its lockfile names no host", () => {
  const read = (path) => readFileSync(pathOf(path), 'utf8');
  const root = JSON.parse(read('../../../package.json'));
  const needed = { ...root.dependencies, ...root.devDependencies };
  for (const name in JSON.parse(read('../../package.json')).dependencies) assert.ok(!(name in needed), name);
  assert.equal(root.workspaces, undefined);
  assert.doesNotMatch(read('../../package-lock.json'), /"resolved"/);
});

test("the leaderboard serves the demo's files and the boards from one origin, whatever range is asked", async (context) => {
  const words = ['--db', join(scratch, 'demo.sqlite')];
  const server = await launch(pathOf('../../../demo/leaderboard/server.mjs'), words, { env: { PORT: '0' } });
  context.after(() => server.stop());
  const page = readFileSync(pathOf('../../../demo/leaderboard/index.html'), 'utf8');
  for (const range of ['bytes=500-100', 'bytes=-5', 'bytes=0--1', 'bytes=9-1,3-2', 'bytes=99999-', 'pages=x'])
    assert.equal(await (await fetch(`${server.url}/demo/leaderboard/`, { headers: { range } })).text(), page, range);
  await playFiveSwaps(server);
  assert.equal(accepted(await server.get('five-swaps/scores', { origin: server.url })).scores.length, 1);
});

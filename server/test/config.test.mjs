import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { COFFEE } from './support/campaigns.mjs';
import { freePort } from './support/databases.mjs';
import { CLAIM, SPRINT, score } from './support/play.mjs';
import { CLI, launch, newPlayer, pathOf, scratch, startServer, until } from './support/servers.mjs';

const newDb = () => join(scratch, `${newPlayer()}.sqlite`);
const board = (fields) => ({ boards: { one: { ...SPRINT, ...fields } } });
const prize = (fields) => board({ prizes: [{ ...COFFEE, ...fields }] });

/** It ends with 1 and a message, and no stack. */
async function failsWith(starting, reason) {
  const error = await starting.then(
    (server) => server.stop().then(() => assert.fail('It started')),
    (failure) => failure,
  );
  assert.match(error.message, reason);
  assert.doesNotMatch(error.message, /\n\s+at /);
  assert.equal(error.code, 1);
  return error.message;
}

writeFileSync(join(scratch, 'empty.mjs'), 'export const other = 1;');
copyFileSync(CLAIM.game, join(scratch, 'my game.mjs'));

const MISTAKES = {
  craps: [{ boards: { one: { game: 'dice-craps' } } }, /boards\.one\.game: .*fairly.*foresee every roll/],
  Wuzifei: [{ boards: { one: { game: 'wuzifei-board' } } }, /boards\.one\.game: .*fairly.*computer's moves/],
  'a toy with no record': [{ boards: { one: { game: 'bounce-box' } } }, /boards\.one\.options: .*no record/],
  'an unknown game': [board({ game: 'tetris' }), /boards\.one\.game: .*tetris-well.*not "tetris"/],
  'no game': [{ boards: { one: {} } }, /boards\.one: game is missing/],
  'a missing module': [board({ game: './none.js' }), /boards\.one\.game: .*none\.js/],
  'a module without rules': [board({ game: './empty.mjs' }), /boards\.one\.game: .*export "rules"/],
  "a module's wrong option": [board(CLAIM), /boards\.one\.options: "rules" is not an option/],
  'a wrong option': [board({ options: { lines: 'many' } }), /boards\.one\.options: lines must be/],
  'a seed': [board({ options: { seed: 'x' } }), /boards\.one\.options: seed must be left out/],
  'a misspelt key': [board({ trys: 3 }), /boards\.one: "trys" is not an option.*tries/],
  'a wrong zone': [board({ daily: 'Europe/Atlantis' }), /boards\.one: daily must be a time zone/],
  'negative tries': [board({ tries: -1 }), /boards\.one: tries must be/],
  'a date that can be read in two ways': [
    board({ opens: '01/03/2027' }),
    /boards\.one\.opens: "01\/03\/2027" may have its day or its month first/,
  ],
  'a day that does not exist': [
    board({ closes: '2027-02-30' }),
    /boards\.one\.closes: must be a real date.*"2027-02-30"/,
  ],
  'a year of two digits': [board({ closes: '31/03/27' }), /boards\.one\.closes: must be a real date/],
  'a number for a date': [board({ closes: 46447 }), /boards\.one\.closes: must be a real date/],
  'dates in the wrong order': [
    board({ opens: '2027-03-02', closes: '2027-03-01' }),
    /closes: must be later than opens/,
  ],
  'two zones': [board({ daily: 'UTC', zone: 'Asia/Tokyo' }), /boards\.one: daily and zone/],
  'a level with no id': [board({ levels: [{ id: 'a' }, { lines: 4 }] }), /boards\.one\.levels\[1\]: id is missing/],
  'a level given twice': [board({ levels: [{ id: 'a' }, { id: 'a' }] }), /levels\[1\]: the id "a" is given twice/],
  "a level's wrong option": [board({ levels: [{ id: 'a', linez: 4 }] }), /levels\[0\]: "linez" is not an option/],
  'a wrong goal': [prize({ for: 'best' }), /prizes\[0\]: for must be win, all-levels/],
  'a prize for levels that it lacks': [prize({ for: 'all-levels' }), /prizes\[0\]\.for: .*levels/],
  'a top prize and no closing': [prize({ for: 'Top 10' }), /prizes\[0\]\.for: .*needs closes/],
  'a prize for beating a computer': [
    { boards: { one: { game: pathOf('../../../demo/kit/four-in-a-row.js'), prizes: COFFEE } } },
    /boards\.one\.prizes: .*computer's moves/,
  ],
  'terms that are a script': [
    board({ entry: { terms: 'javascript:alert(1)' } }),
    /one\.entry: terms must be an address/,
  ],
  'a name with a slash': [{ boards: { 'a/b': SPRINT } }, /boards\.a\/b: a board's name/],
  'no boards': [{}, /at least one board/],
  'an origin with no scheme': [{ ...board(), origins: ['*', 'example.org'] }, /origins\[1\]: must be an origin/],
  'an origin with a path': [{ ...board(), origins: ['https://example.org/a'] }, /no path: "https:\/\/example.org"/],
  'a missing comma': ['{\n  "boards": {}\n  "origins": []\n}', /\.json, line 3, column 3: .*comma expected/],
  'a board given twice': ['{ "boards": {\n"a": {},\n"a": {} } }', /line 3, column 1: "a" is given twice/],
  'UTF-16': [Buffer.from('\ufeff{}', 'utf16le'), /must be saved as UTF-8/],
};

for (const [name, [config, reason]] of Object.entries(MISTAKES))
  test(`a configuration with ${name} is refused at start`, () => failsWith(startServer(config, newDb()), reason));

test('a configuration as people write it means what the clean one does', async (context) => {
  const text = `\ufeff// Our boards\r\n{ "origins": "HTTPS://Example.org:443/", "boards": {
    "one": { "game": " Tetris-Well", "options": { "rules": "Modern", "time-limit": "2:00", }, "tries": "1", "daily": true },
    "mine": { "game": "./my game.mjs" }, } }`;
  const server = await startServer(text, newDb());
  context.after(() => server.stop());
  const player = newPlayer();
  const { game, options } = await server.deal('one', player);
  assert.deepEqual([game, options.rules, options.timeLimit], ['tetris-well', 'modern', 120]);
  const second = await server.post('one/games', { player }, { origin: 'https://example.org' });
  assert.equal(second.body.code, 'no-tries');
  assert.equal((await score(server, 'mine', 3)).result.game, 'claim-game');
});

test('a mistake in the command or the environment is named', async (context) => {
  const run = (...words) => launch(CLI, words, { cwd: scratch });
  await failsWith(run('--prot', '1'), /--prot[^]*Usage/);
  await failsWith(run('--port', '70000'), /--port must be/);
  await failsWith(run('--config', 'none.json'), /none\.json cannot be read/);
  await failsWith(run('--db', ''), /--db must be/);
  await failsWith(run('--db', 'none/scores.sqlite'), /none\/scores\.sqlite cannot be opened/);
  const away = await failsWith(run('--db', `postgres://me:hunter2@127.0.0.1:${await freePort()}/x`), /ECONNREFUSED/);
  assert.doesNotMatch(away, /hunter2/);
  const withEnv = (config, env) => startServer(config, newDb(), { env });
  await failsWith(withEnv(board(), { ARCADE_SCORES_TOKEN: 'short' }), /ARCADE_SCORES_TOKEN must be at least 16/);
  await failsWith(withEnv(board({ signed: true }), { ARCADE_SCORES_PLAYER_SECRET: '' }), /boards\.one\.signed/);
  await failsWith(withEnv(board(), { ARCADE_SCORES_SMTP: 'mail.example.org:587' }), /ARCADE_SCORES_SMTP must be like/);
  await failsWith(withEnv(board(), { ARCADE_SCORES_SMTP: 'smtp://127.0.0.1:1' }), /ARCADE_SCORES_MAIL_FROM must be/);
  await failsWith(withEnv(board(), { ARCADE_SCORES_WEBHOOK_SECRET: 'short' }), /WEBHOOK_SECRET must be whsec_/);

  const first = await run('--port', '0');
  context.after(() => first.stop());
  await failsWith(run('--port', new URL(first.url).port), /Port \d+ of 127\.0\.0\.1 cannot be used/);
});

test("a game's module that is changed while the server runs judges the next game", async (context) => {
  const module = join(scratch, 'changing.mjs');
  const code = readFileSync(CLAIM.game, 'utf8');
  writeFileSync(module, code);
  const server = await startServer({ boards: { one: { game: module } } }, newDb());
  context.after(() => server.stop());
  const scoreOf = async (points) => (await score(server, 'one', points)).result.score;
  assert.equal(await scoreOf(8), 8);
  writeFileSync(module, 'export const rules = {');
  await until(() => /not in force.*boards\.one\.game/.test(server.log()));
  writeFileSync(module, code.replace('const score = ', 'const score = 10 * '));
  await until(async () => (await scoreOf(8)) === 80);
});

test('a module whose package is missing says what to do', async () => {
  const module = join(scratch, 'needy.mjs');
  writeFileSync(module, "import 'arcade-elements/kit';");
  await assert.rejects(
    startServer({ boards: { one: { game: module } } }, newDb()),
    /Cannot find package 'arcade-elements'.*Install it in that folder, and restart/,
  );
});

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { after, test } from 'node:test';
import { DATABASES } from './support/databases.mjs';
import { throughNginx, throughPgBouncer } from './support/proxies.mjs';
import { TABLES, enter, meet, openRoom, playInTurn, socketTo } from './support/rooms.mjs';
import { newPlayer, pathOf, startServer, times, until } from './support/servers.mjs';

const databases = await DATABASES.SQLite();
const started = [];
after(() => Promise.all(started.map((server) => server.stop())).then(databases.close));

async function start(config, address) {
  started.push(await startServer({ tables: TABLES, ...config }, address ?? (await databases.create())));
  return started.at(-1);
}

const server = await start({ origins: ['https://example.org'], rateLimit: 0 });

async function refusalOf(socket) {
  const [, response] = await once(socket, 'unexpected-response');
  return [response.statusCode, (await new Response(response).json()).code];
}

test('a page of another origin can neither open a room nor connect to one', async () => {
  const [ana] = await meet(server, 'four');
  const headers = { origin: 'https://elsewhere.example' };
  assert.equal((await openRoom(server, 'four', newPlayer(), { headers })).code, 'bad-origin');
  assert.deepEqual(await refusalOf(socketTo(server, 'four', ana.id, { headers })), [403, 'bad-origin']);
  assert.deepEqual(await refusalOf(socketTo(server, 'five', ana.id)), [404, 'not-found']);
  assert.ok((await enter(server, 'four', ana.id, { origin: 'https://example.org' })).room);
});

test('a bad message is refused by name, and the game goes on', async () => {
  const pages = await meet(server, 'four');
  const [ana, bo] = pages;
  const play = { type: 'play', round: 1, from: 0, steps: [[0, '3']], ticks: 0 };
  for (const [message, code, words] of [
    ['{', 'bad-request', /JSON/],
    ['null', 'bad-request', /type is one of/],
    [{ type: 'constructor' }, 'bad-request', /type is one of/],
    [{ ...play, steps: [['3']] }, 'bad-request', /as its steps/],
    [{ ...play, steps: Array(101).fill([0, '3']) }, 'bad-request', /as its steps/],
    [{ ...play, from: -1 }, 'bad-request', /-1 as its from/],
    [{ ...play, from: 5 }, 'out-of-step', /never came/],
    [{ ...play, ticks: 1e15 }, 'out-of-step', /has not come/],
    [{ ...play, round: 2 }, 'too-late', /over/],
    [{ ...play, steps: [[0, '\0']] }, 'malformed', /./],
    [{ type: 'name', name: 'a\u202eb' }, 'bad-name', /U\+202E/],
    [{ type: 'hello', player: bo.player, name: '', tab: 'a', isVisible: true }, 'bad-request', /once/],
    [{ type: 'ready' }, 'not-now', /begun/],
  ]) {
    ana.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    await ana.refused(code, words);
  }
  await (await enter(server, 'four', ana.id, { player: 'nobody' })).refused('bad-player');
  await playInTurn(pages, ['3', '4']);
  assert.deepEqual([bo.actions(), bo.refusals, server.log().replace(/A page on .*\n/, '')], [['3', '4'], [], '']);
});

test('a message that is too large, or one too many, closes that connection alone', async () => {
  const [ana, bo] = await meet(server, 'four');
  const [large, hasty] = [await ana.again(), await ana.again()];
  large.send('name', { name: 'x'.repeat(33 * 1024) });
  for (let count = 0; count < 1000; count++) hasty.send('ping');
  await hasty.refused('rate-limit', /30 messages a second/);
  assert.deepEqual([await large.closed, await hasty.closed], [1009, 1008]);
  await playInTurn([ana, bo], ['3']);
});

test('a room takes fifty watchers, and always its players', async () => {
  const [ana] = await meet(server, 'four');
  await times(50, () => enter(server, 'four', ana.id));
  await (await enter(server, 'four', ana.id)).refused('room-full');
  for (let count = 0; count < 8; count++) assert.equal((await ana.again()).you, 1);
  await ana.refused('too-many-tabs');
});

test('the server and each address hold only so many rooms', async () => {
  const small = await start({ rooms: 202, proxies: 1 });
  const openFrom = (address) => openRoom(small, 'four', newPlayer(), { headers: { 'x-forwarded-for': address } });
  await times(200, () => openFrom('192.0.2.1'));
  assert.match((await openFrom('192.0.2.1')).message, /One address may have 200 rooms/);
  await times(2, () => openFrom('192.0.2.2'));
  assert.deepEqual(await openFrom('192.0.2.3'), {
    status: 429,
    code: 'too-many-rooms',
    message: 'This server holds 202 rooms',
  });
});

test('a request that offers HTTP/2 is still answered', async () => {
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const asking = request(`${server.url}/tables/four/rooms`, { method: 'POST', headers });
  const [response] = await once(asking.end(JSON.stringify({ player: newPlayer() })), 'response');
  assert.match((await new Response(response).json()).room, /^\w{14}$/);
});

test('a clock is read as people write it, and a mistake in a table is named', async () => {
  const spellings = ['5min+3s', '5 min + 3 s', '5m+3', '5:00+0:03', '300s+3 sec', '5 Minutes + 3 Seconds'];
  const tables = Object.fromEntries(spellings.map((clock, index) => [index, { game: 'wuzifei-board', clock }]));
  const { url } = await start({ tables });
  for (const name in tables)
    assert.deepEqual((await (await fetch(`${url}/tables/${name}`)).json()).clock, { time: 300, increment: 3 });

  const refuses = (config, words) => assert.rejects(start(config), words);
  const table = (fields) => ({ tables: { one: fields } });
  await Promise.all([
    refuses(table({ game: 'wuzifei-board', clock: '5+3' }), /tables\.one: clock must be .* with its unit/),
    refuses(table({ game: 'wuzifei-board', options: { black: 'computer' } }), /black must be left out/),
    refuses(table({ game: 'tetris-well', clock: '5min' }), /tables\.one\.clock: is only for a game of turns/),
    refuses(table({ game: 'bounce-box' }), /have no record/),
    refuses(
      { boards: { one: { game: 'tetris-well', options: { rules: 'versus', opponent: 'remote' } } } },
      /only at a table/,
    ),
  ]);
});

test('the log names a proxy that lets no WebSocket through', async (context) => {
  const own = await start();
  const behind = { url: await throughNginx(context, own.url) };
  assert.deepEqual(await refusalOf(socketTo(behind, 'four', 'any')), [400, 'bad-request']);
  await until(() => /pass on the Upgrade/.test(own.log()));
});

test("a room works through the manual's nginx, and between two processes behind PgBouncer", async (context) => {
  const postgres = await DATABASES.PostgreSQL();
  const address = await throughPgBouncer(context, await postgres.create());
  const servers = [await start({}, address), await start({}, address)];
  context.after(() => Promise.all(servers.map((each) => each.stop())).then(postgres.close));
  const [, directives] = readFileSync(pathOf('../../../docs/guides/deploy-the-server.md'), 'utf8').match(
    /proxy_pass [^;]+;([^}]+)}/,
  );
  const pages = await meet({ url: await throughNginx(context, servers[0].url, directives) }, 'four', servers[1]);
  await playInTurn(pages, [...'0101010']);
  await until(() => pages.every(({ round }) => round.end?.winner === 1));
});

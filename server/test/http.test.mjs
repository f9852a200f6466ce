import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLAIM, entry } from './support/play.mjs';
import { isListening, throughNginx } from './support/proxies.mjs';
import { accepted, newPlayer, refused, scratch, startServer, until } from './support/servers.mjs';

async function start(context, config) {
  const server = await startServer({ boards: { claim: CLAIM }, ...config }, join(scratch, `${newPlayer()}.sqlite`));
  context.after(() => server.stop());
  return server;
}

async function answerTo(sending) {
  const [response] = await once(sending, 'response');
  return { status: response.statusCode, headers: response.headers, body: await json(response) };
}

const list = (url, options) => answerTo(request(`${url}/boards/claim/scores`, options).end());

/** All that the server has logged, once it has ended. */
const logOf = (server) => server.stop().then(server.log);
const adviceIn = (log) => log.match(/proxy_set_header [^;]+;/g) ?? [];

test("behind plain nginx, the site's own pages work where the browser vouches for them", async (context) => {
  const url = await throughNginx(context, (await start(context)).url);
  accepted(await list(url, { headers: { origin: url, 'sec-fetch-site': 'same-origin' } }));
  for (const site of ['same-site', 'cross-site'])
    refused(
      await list(url, { headers: { origin: 'https://other.example', 'sec-fetch-site': site } }),
      403,
      'bad-origin',
    );
});

test('behind plain nginx, the log says once what to set, and setting that mends it', async (context) => {
  const plain = await start(context);
  const before = await throughNginx(context, plain.url);
  for (let count = 0; count < 2; count++) {
    accepted(await list(before));
    refused(await list(before, { headers: { origin: before } }), 403, 'bad-origin');
  }
  const log = await logOf(plain);
  assert.equal(adviceIn(log).length, 2, log);

  const mended = await start(context, { rateLimit: 1, ...JSON.parse(`{${log.match(/"proxies": \d/)}}`) });
  const url = await throughNginx(context, mended.url, adviceIn(log).join(' '));
  const from = (localAddress) => list(url, { localAddress, headers: { origin: url } });
  for (const address of ['127.0.0.2', '127.0.0.3']) accepted(await from(address));
  refused(await from('127.0.0.2'), 429, 'rate-limit');
  assert.equal(await logOf(mended), '');
});

for (const [name, config, directives, advice] of [
  ['only the configuration is set', { proxies: 1 }, '', /X-Forwarded-For .* beside proxy_pass\n$/],
  ['only nginx is set', {}, 'proxy_http_version 1.1; proxy_set_header X-Forwarded-For $remote_addr;', /"proxies": 1/],
  ['only the limit gives the proxy away', { rateLimit: 1 }, 'proxy_http_version 1.1;', /"proxies": 1/],
]) {
  test(`the log says what to set when ${name}`, async (context) => {
    const server = await start(context, config);
    const url = await throughNginx(context, server.url, directives);
    for (let count = 0; count < 3; count++) await list(url);
    const log = await logOf(server);
    assert.equal(adviceIn(log).length, 1);
    assert.match(log, advice);
  });
}

test('SIGTERM answers what is asked on open connections, tells each to close, and ends', async (context) => {
  const server = await start(context);
  const { port } = new URL(server.url);
  const [busy, between, idle] = Array.from({ length: 3 }, () => new Agent({ keepAlive: true }));
  const body = JSON.stringify(await entry(server, 'claim', 5));
  const headers = { expect: '100-continue' };
  const posting = request(`${server.url}/boards/claim/scores`, { method: 'POST', agent: busy, headers });
  await once(posting, 'continue');
  const unused = connect(port, '127.0.0.1');
  for (const agent of [idle, between]) await list(server.url, { agent });

  const stopped = server.stop('SIGTERM');
  await until(async () => !(await isListening(port)));
  const answers = [await list(server.url, { agent: between })];
  assert.deepEqual(await unused.toArray(), []);
  answers.push(await answerTo(posting.end(body)));
  for (const { status, headers } of answers) assert.deepEqual([status, headers.connection], [200, 'close']);
  assert.equal(await stopped, 0);
});

test("an idle connection outlasts a load balancer's minute", async (context) => {
  const server = await start(context);
  const agent = new Agent({ keepAlive: true });
  const { headers } = await list(server.url, { agent });
  assert.ok(Number(headers['keep-alive'].match(/timeout=(\d+)/)[1]) > 60);
  // Past the limit on a request's headers, which must not be counted from the previous answer.
  await sleep(13_000);
  const again = request(`${server.url}/boards/claim/scores`, { agent }).end();
  accepted(await answerTo(again));
  assert.ok(again.reusedSocket);
});

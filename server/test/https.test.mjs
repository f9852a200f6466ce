import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { CODE, campaign, visitor } from './support/campaigns.mjs';
import { throughCaddy } from './support/proxies.mjs';
import { pathOf, scratch, startServer, until } from './support/servers.mjs';

test("behind the manual's Caddyfile, the pages and routes work over HTTPS and visitors are told apart", async (context) => {
  const server = await startServer(
    { proxies: 1, boards: { spring: campaign({ claimsPerNetwork: 1 }) } },
    join(scratch, 'https.sqlite'),
  );
  context.after(() => server.stop());
  const [, recipe] = readFileSync(pathOf('../../../docs/guides/deploy-the-server.md'), 'utf8').match(
    /```caddyfile\n([^]*?)```/,
  );
  const { port, authority } = await throughCaddy(
    context,
    recipe.replace('scores.example.org', 'localhost').replace('127.0.0.1:8002', new URL(server.url).host),
  );

  async function call(path, body, localAddress) {
    const headers = { host: `localhost:${port}`, origin: `https://localhost:${port}`, 'x-forwarded-for': '192.0.2.1' };
    const options = {
      host: '127.0.0.1',
      servername: 'localhost',
      port,
      path,
      headers,
      localAddress,
      ca: authority(),
      agent: false,
    };
    const response = await new Promise((resolve, reject) =>
      request({ ...options, method: body ? 'POST' : 'GET' }, resolve)
        .on('error', reject)
        .end(JSON.stringify(body)),
    );
    return text(response);
  }

  await until(async () => (await call('/health').catch(() => '')) === '{"status":"ok"}');
  for (const page of ['owner', 'staff']) assert.match(await call(`/${page}`), new RegExp(`pages/${page}.js`));
  for (const [index, [from, answer]] of [
    ['127.0.0.2', CODE],
    ['127.0.0.3', CODE],
    ['127.0.0.2', /claim-limit/],
  ].entries()) {
    const winner = visitor(server, 'spring');
    await winner.play();
    const claim = { player: winner.player, email: `p${index}@example.org`, consent: true };
    assert.match(await call('/boards/spring/claims', claim, from), answer);
  }
});

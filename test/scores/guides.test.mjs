// Follows each guide that needs the score server to its end, with the guide's own configuration and markup.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { after, test } from 'node:test';
import { DATABASES } from '../../server/test/support/databases.mjs';
import { TOKEN, startServer } from '../../server/test/support/servers.mjs';
import { blocksIn, manualPages, needsServer } from '../support/manual.mjs';
import { appears, pageVisitor, painted, pressButton } from '../support/pages.mjs';
import { serveSite } from '../support/site-server.mjs';
import { CODE, claimAs, codeOn, playOnce, says } from './campaign-support.mjs';
import { begin, read } from './support.mjs';

const [CAMPAIGN, FRIEND, DEPLOY] = ['campaign', 'play-a-friend', 'deploy-the-server'].map(
  (name) => `docs/guides/${name}.md`,
);
const WIDGET = 'docs/widgets/arcade-campaign.md';

const [site, visit, databases] = [await serveSite(), await pageVisitor(), await DATABASES.SQLite()];
const servers = [];
after(() => Promise.all(servers.map((server) => server.stop())).then(databases.close));

async function serverOf(page) {
  const config = JSON.parse(blocksIn(page, 'json')[0].replace('./lights-out.js', resolve('demo/kit/lights-out.js')));
  servers.push(await startServer({ ...config, origins: [site.url] }, await databases.create()));
  return servers.at(-1);
}

const pageOf = (page, server) =>
  site.page(blocksIn(page, 'html')[0].replace(/https:\/\/scores.example.org|http:\/\/127.0.0.1:8002/g, server.url));
const open = (url, steps) => visit(url, steps, { width: 1000, height: 1300 }, { isStranger: true });

test('every example that needs a server is among these', () => {
  const examples = manualPages.flatMap((page) =>
    blocksIn(page, 'html').flatMap((code) => (needsServer(code) ? page : [])),
  );
  assert.deepEqual(examples, [CAMPAIGN, DEPLOY, WIDGET]);
});

test('Run a campaign: a winner gets a code, and the till takes it', async () => {
  const server = await serverOf(CAMPAIGN);
  let code;
  await open(pageOf(CAMPAIGN, server), async (page) => {
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await says(page, 'Level 1: First beans');
    await playOnce(page);
    await pressButton(page, 'Next level');
    await says(page, 'Level 2: The brew');
    await playOnce(page);
    await claimAs(page, 'ada@example.org');
    code = await codeOn(page);
  });
  assert.match(code, CODE);
  await open(`${server.url}/staff#token=${TOKEN}`, async (page) => {
    await (await appears(page, 'input')).type(`${code}\n`);
    await pressButton(page, 'Redeem');
    await says(page, 'Hand over the prize.');
  });

  await open(pageOf(WIDGET, server), async (page) => {
    await says(page, 'Level 1: First beans');
    await begin(page);
    assert.deepEqual([await read(page, 'kind'), await read(page, 'moves')], ['dealt', 15]);
  });
});

test('Play a friend: a move shows in the window that opened the link', async () => {
  const server = await serverOf(FRIEND);
  await open(pageOf(FRIEND, server), async (inviter) => {
    await pressButton(inviter, 'Invite a friend');
    const link = await (await appears(inviter, 'arcade-room >>> [part=link]')).evaluate(({ value }) => value);
    await open(link, async (friend) => {
      for (const page of [friend, inviter]) {
        await painted(page, 'wuzifei-board');
        await page.waitForFunction(() => document.querySelector('arcade-room').status === 'playing');
      }
      await inviter.$eval('wuzifei-board', (game) => game.act('a1-c3'));
      await friend.waitForFunction(() => document.querySelector('wuzifei-board').state.played[0] === 'a1-c3');
    });
  });
});

test('Deploy the server: it is healthy, and deals the game of the day', async () => {
  const server = await serverOf(DEPLOY);
  assert.equal((await fetch(`${server.url}/health`)).status, 200);
  await open(pageOf(DEPLOY, server), async (page) => {
    await pressButton(page, 'Play');
    await page.waitForSelector('tetris-well:state(playing)');
    const [, sent, route] = blocksIn('docs/reference/http-api.md', 'sh')[0].match(/^curl -d '(.*)' \S+\/boards\/(\S+)/);
    const { body } = await server.post(route, sent, { 'content-type': 'application/x-www-form-urlencoded' });
    assert.deepEqual(await page.$eval('tetris-well', ({ kind, record }) => [kind, record.seed]), ['dealt', body.seed]);
  });
});

test('The score server: its configuration deals a game of the kit', async () => {
  const { game, options } = await (await serverOf('docs/reference/server.md')).deal('puzzle');
  assert.deepEqual([game, options.size], ['lights-out', 4]);
});

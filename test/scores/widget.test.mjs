// <arcade-scores src> in a browser, against the real server.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGame } from 'arcade-elements/logic';
import { chooseAction } from 'arcade-elements/logic/stone-match';
import { OWNER, SECRET, accepted, launch, scratch } from '../../server/test/support/servers.mjs';
import { blocksIn } from '../support/manual.mjs';
import { buttonNamed, ending, pressButton, shows, swapToTheEnd } from '../support/pages.mjs';
import { begin, giveName, read, rows, scoreSite, stones, stonesTag, stored } from './support.mjs';

const world = await scoreSite({
  names: stones(),
  crowded: stones({ options: { rules: 'modern', moves: 1, goal: 0, timeLimit: 0 }, daily: 'UTC' }),
  outage: stones(),
  slow: stones(),
  members: stones({ signed: true }),
  once: stones({ daily: 'UTC', tries: 1 }),
  lamps: { game: join(process.cwd(), 'demo/kit/lights-out.js'), options: { size: 3 } },
});

const onBoard = (board, steps) => world.open(stonesTag() + world.scores(board), steps);

test('it asks for a name once, lets a refused one be corrected, posts, and plays a replay', () =>
  onBoard('names', async (page) => {
    await begin(page);
    await swapToTheEnd(page);
    await giveName(page, 'n'.repeat(25));
    await shows(page, 'arcade-scores', 'That name can’t be used');
    await giveName(page, '<b>Ann</b>');
    const [{ score, record }, { id, rank, result }] = [await ending(page), await stored(page)];
    assert.deepEqual([rank, result.score], [1, score]);
    assert.deepEqual(accepted(await world.server.get(`names/scores/${id}`)).record, record);
    await page.waitForSelector('arcade-scores >>> [part~=own]', { visible: true });
    assert.deepEqual(await rows(page), [`1 <b>Ann</b> you ${score.toLocaleString('en')}`]);

    await begin(page, 'Play again');
    assert.notEqual((await read(page, 'record')).seed, record.seed);
    await swapToTheEnd(page);
    assert.notEqual((await stored(page)).id, id);
    await pressButton(page, 'Watch replay 1');
    await page.waitForSelector('stone-match:state(replay)');
  }));

test("it plays the board's options whatever the page says, and shows a rank outside the top ten", async () => {
  // The day's seed is random, and under some every swap scores alike.
  await world.server.deal('crowded');
  await world.query("update seeds set seed = 'crowded' where list like 'crowded%'");
  const deals = [];
  for (let count = 0; count < 11; count++) deals.push(await world.server.deal('crowded'));
  await sleep(600);
  for (const { ticket, game: name, options, seed } of deals) {
    const game = createGame(name, { ...options, seed });
    game.act(chooseAction(game.state));
    accepted(await world.server.post('crowded/scores', { ticket, name: 'Rival', record: game.record }));
  }
  const scoreOf = (swap) => {
    const game = createGame('stone-match', { ...deals[0].options, seed: deals[0].seed });
    game.act(swap);
    return game.score;
  };
  await onBoard('crowded', async (page) => {
    await begin(page);
    const state = await read(page, 'state');
    const [worst] = state.swaps.toSorted((one, other) => scoreOf(one) - scoreOf(other));
    await page.$eval('stone-match', (game, swap) => game.act(swap), worst);
    await giveName(page, 'Bo');
    await stored(page);
    await page.reload();
    await page.waitForSelector('arcade-scores >>> [part~=own]', { visible: true });
    const all = await rows(page);
    assert.equal(all.length, 11);
    assert.match(all[10], /^12 Bo you/);
  });
});

test('a dead server starts no game and wipes none, and the score is sent when it is back', () =>
  onBoard('outage', async (page) => {
    await begin(page);
    const { seed } = await read(page, 'record');
    await world.server.stop();
    await page.reload();
    await shows(page, 'arcade-scores', 'can’t be loaded');
    await pressButton(page, 'Resume');
    assert.equal((await read(page, 'record')).seed, seed);
    await swapToTheEnd(page);
    await giveName(page, 'Cy');
    await shows(page, 'arcade-scores', 'Your score is saved');

    await page.reload();
    await pressButton(page, 'Play');
    await shows(page, 'stone-match', 'The score server isn’t responding');
    assert.equal(await read(page, 'status'), 'ready');
    await pressButton(page, 'Play without ranking');
    await page.waitForSelector('stone-match:state(practice):state(playing)');

    await world.start();
    await page.waitForSelector('arcade-scores >>> [part~=own]', { visible: true });
    assert.match((await rows(page)).join(), /^1 Cy you/);
  }));

test('a slow server is waited for, and the game that it deals waits for the visitor', () =>
  onBoard('slow', async (page) => {
    const held = [];
    await page.setRequestInterception(true);
    page.on('request', (request) => (request.method() === 'POST' ? held.push(request) : request.continue()));
    await pressButton(page, 'Play');
    await pressButton(page, 'Starting…');
    await sleep(3200);
    assert.deepEqual([held.length, await read(page, 'status')], [1, 'ready']);
    await held[0].continue();
    await buttonNamed(page, 'Play');
    await begin(page);
    assert.equal(held.length, 1);
  }));

test("the server's tries hold, and the last game's news does not outstay it", () =>
  onBoard('once', async (page) => {
    await begin(page);
    await page.evaluate(() => addEventListener('game-over', ({ detail }) => (detail.record.options.kinds = 4), true));
    await swapToTheEnd(page);
    await giveName(page, 'Di');
    await shows(page, 'arcade-scores', 'The server rejected that game: record.options.kinds');
    await pressButton(page, 'Play again');
    await shows(page, 'stone-match', 'You have no tries left today');
    await page.waitForSelector('arcade-scores >>> ::-p-text(refused)', { hidden: true });
  }));

test("a player signed as the manual says posts under the host's account", async () => {
  const [code] = blocksIn('docs/reference/server.md', 'js');
  const { signPlayer } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  await onBoard('members', async (page) => {
    await page.$eval(
      'arcade-scores',
      (scores, player) => scores.setAttribute('player', player),
      signPlayer('account-7', SECRET),
    );
    await begin(page);
    await swapToTheEnd(page);
    await giveName(page, 'Gus');
    await stored(page);
    assert.match((await world.server.get('members/scores.csv', OWNER)).text, /account-7/);
  });
});

test("a board may name an author's rules, and a board for another game starts nothing", async () => {
  const { ticket, options, seed } = await world.server.deal('lamps');
  const game = (await import('../../demo/kit/lights-out.js')).rules.createGame({ ...options, seed });
  while (!game.result) game.act(String(game.state.answer.indexOf(true)));
  await world.server.skip(5);
  const { result } = accepted(await world.server.post('lamps/scores', { ticket, name: 'Ed', record: game.record }));
  assert.deepEqual(result, game.result);
  await onBoard('lamps', async (page, problems) => {
    await pressButton(page, 'Play');
    await shows(page, 'stone-match', 'The board is for <lights-out>');
    assert.match(problems.pop(), /src: The board is for/);
  });
});

test("the leaderboard's page plays against its own server, on loopback", async () => {
  const demo = await launch('demo/leaderboard/server.mjs', ['--db', join(scratch, 'demo.sqlite')], {
    env: { PORT: '0' },
  });
  try {
    assert.match(demo.url, /^http:\/\/127\.0\.0\.1:/);
    await world.visit(demo.url, async (page) => {
      await begin(page);
      await swapToTheEnd(page);
      await giveName(page, 'Flo');
      await shows(page, 'arcade-scores', 'You are 1st.');
    });
  } finally {
    await demo.stop();
  }
});

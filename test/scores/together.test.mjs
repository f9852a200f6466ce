// A score server beside accounts, links, levels and midnight.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from 'arcade-elements/logic';
import { OWNER, accepted, sign } from '../../server/test/support/servers.mjs';
import { ending, pressButton, shows, swapToTheEnd } from '../support/pages.mjs';
import { LOADER } from '../support/site-server.mjs';
import { begin, giveName, read, rows, scoreSite, stones, stonesTag, stored } from './support.mjs';

const daily = stones({ daily: 'UTC' });
const oneSwap = { rules: 'modern', moves: 1, goal: 0, timeLimit: 0 };
const world = await scoreSite(
  {
    members: stones({ daily: 'UTC', signed: true }),
    links: daily,
    places: stones({ daily: 'UTC', options: oneSwap }),
    quest: stones({ options: { rules: 'quest', goals: 'score 10' }, tries: 1 }),
  },
  { at: '2030-05-01T12:00Z' },
);
const { site, server, open, scores, ticketsOf } = world;

const SHARE = '<arcade-share slot="extra"></arcade-share>';
const hasButton = async (page, name) => !!(await page.$(`>>> button::-p-aria(${name})`));

test('two accounts in one browser each have their own name, row and game', () =>
  open(stonesTag() + scores('members', `player="${sign({ sub: 'ann' })}"`), async (page) => {
    const signIn = (claims) => page.$eval('arcade-scores', (widget, token) => (widget.player = token), sign(claims));
    const names = async () =>
      (await server.get('members/scores.csv', OWNER)).text
        .trim()
        .split('\r\n')
        .slice(1)
        .map((line) => line.replace(/,.*,/, ' '));
    await begin(page);
    await swapToTheEnd(page);
    await giveName(page, 'Ann');
    await stored(page);
    await begin(page, 'Play again');
    const { ticket } = await read(page, 'currentDeal');

    await signIn({ sub: 'bob' });
    await page.waitForSelector('stone-match:state(ready)');
    assert.deepEqual([await read(page, 'value'), await page.$('arcade-scores >>> [part~=own]')], ['', null]);
    await begin(page);
    await swapToTheEnd(page);
    await giveName(page, 'Bob');
    await stored(page);

    await signIn({ sub: 'ann', jti: 'a fresh token' });
    await begin(page, 'Resume');
    assert.equal((await read(page, 'currentDeal')).ticket, ticket);
    await swapToTheEnd(page);
    await stored(page);
    assert.deepEqual(await names(), ['"Ann" "ann"', '"Bob" "bob"', '"Ann" "ann"']);

    await giveName(page, 'n'.repeat(25), 'Change name');
    await shows(page, 'arcade-scores', 'That name can’t be used');
    await giveName(page, 'Annie');
    await shows(page, 'arcade-scores >>> [part~=own]', 'Annie');
    assert.deepEqual(await names(), ['"Annie" "ann"', '"Bob" "bob"', '"Annie" "ann"']);
  }));

test("a level is not played by a board's other rules, and that costs no try", () => {
  const levels = ['score 900000', 'score 10'].map((goals) => `<arcade-level goals="${goals}"></arcade-level>`);
  const markup = (first) =>
    `<arcade-levels><stone-match rules="quest"></stone-match>${first}<p slot="complete">CODE</p></arcade-levels>${scores('quest')}`;
  return open(markup(levels[0]), async (page, problems) => {
    await pressButton(page, 'Play');
    await shows(page, 'stone-match', 'Level 1 has goals="score 900000"');
    assert.match(problems.pop(), /Level 1 has goals="score 900000", but .* goals="score 10"/);
    assert.deepEqual([await read(page, 'status'), await ticketsOf('quest')], ['ready', 0]);

    await page.goto(site.page(LOADER + markup(levels[1])));
    await begin(page);
    await swapToTheEnd(page);
    await page.waitForSelector('arcade-levels:state(complete)');
  });
});

test('an unlisted site is told so, and not that the server is away', () => {
  const url = site.page(LOADER + stonesTag() + scores('links')).replace('127.0.0.1', 'localhost');
  const steps = async (page, problems) => {
    await shows(page, 'arcade-scores', 'origins');
    await pressButton(page, 'Play');
    await shows(page, 'stone-match', 'origins');
    assert.equal(problems.splice(0).filter((problem) => /src: .*origins/.test(problem)).length, 1);
  };
  return open('', steps, url);
});

test("a friend's link to today's game is the visitor's own try, and tomorrow it is practice", async () => {
  let link;
  await open(stonesTag('', SHARE) + scores('links'), async (page) => {
    await begin(page);
    await swapToTheEnd(page);
    await giveName(page, 'Ann');
    await stored(page);
    await pressButton(page, 'Share my result');
    ({ url: link } = await (await page.waitForFunction(() => window.shared)).jsonValue());
  });
  assert.match(link, /day=2030-05-01/);

  const asFriend = async (page) => {
    await shows(page, 'arcade-share', 'Can you do better?');
    await shows(page, 'arcade-scores', 'Ann');
    assert.equal(await page.$('stone-match:state(practice)'), null);
    assert.deepEqual([await hasButton(page, 'Watch theirs'), await hasButton(page, 'Watch replay 1')], [false, false]);
    await begin(page);
    await swapToTheEnd(page);
    await shows(page, 'arcade-share', 'It’s a tie.');
    assert.ok(await hasButton(page, 'Watch theirs'));
    await giveName(page, 'Bo');
    await stored(page);
    await (await page.waitForSelector('arcade-scores >>> [part~=own] button', { visible: true })).click();
    await page.waitForSelector('stone-match:state(replay)');
  };
  // The day in a link is only a claim.
  await open('', asFriend, link.replace('2030-05-01', '2030-04-01'));
  await server.skip(86_400);
  await open('', (page) => page.waitForSelector('stone-match:state(practice)'), link);
});

test('a place is told only of the game that holds it', async () => {
  await server.deal('places');
  await world.query("update seeds set seed = 'crowded' where list like 'places%'");
  const scoreOf = (swap) => {
    const game = createGame('stone-match', { ...oneSwap, seed: 'crowded' });
    game.act(swap);
    return game.score;
  };
  const { swaps } = createGame('stone-match', { ...oneSwap, seed: 'crowded' }).state;
  const [worst, best] = [0, -1].map((at) => swaps.toSorted((one, other) => scoreOf(one) - scoreOf(other)).at(at));
  await open(stonesTag('rules="modern"') + scores('places'), async (page) => {
    const swap = (action) => page.$eval('stone-match', (game, text) => game.act(text), action);
    const hasNoPlace = async () => assert.equal(await page.$('>>> ::-p-text(place)'), null);
    await begin(page);
    await swap(best);
    await giveName(page, 'Cy');
    await shows(page, 'stone-match [slot=extra]', 'You are 1st.');
    await page.$eval('stone-match', (game) => game.practice());
    await begin(page);
    await swapToTheEnd(page);
    await shows(page, 'stone-match', 'That was practice');
    await hasNoPlace();

    await pressButton(page, 'Play again');
    await begin(page);
    await swap(worst);
    await shows(page, 'arcade-scores', 'Your best game is still 1st.');
    assert.ok((await ending(page, 1)).score < (await ending(page)).score);

    await server.skip(accepted(await server.get('places/setup')).dayEndsIn - 60);
    await begin(page, 'Play again');
    await server.skip(120);
    await swapToTheEnd(page);
    await shows(page, 'arcade-scores', 'an earlier day’s list');
    assert.deepEqual(await rows(page), []);
    await hasNoPlace();
  });
});

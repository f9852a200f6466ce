// <arcade-campaign> in a browser, against a real server.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { mailReceiver } from '../../server/test/support/campaigns.mjs';
import { OWNER, accepted, scratch, sign, startServer, until } from '../../server/test/support/servers.mjs';
import { buttonNamed, pressButton, swapToTheEnd } from '../support/pages.mjs';
import { KIT_MAP, LOADER } from '../support/site-server.mjs';
import { CODE, CONSENT, claimAs, codeOn, playOnce, quest, says, tagFor, violationsIn } from './campaign-support.mjs';
import { begin, read, rows, scoreSite } from './support.mjs';

const levels = [
  { id: 'a', label: 'Beans', text: 'Collect <i>them</i>.' },
  { id: 'b', moves: 3 },
];
const LONG = { goals: 'score 999999', moves: 9 };
const prize = (more) => ({ prizes: [{ id: 'coffee', label: 'A free coffee', for: 'win', ...more }] });

const world = await scoreSite({
  levels: quest({
    levels,
    tries: 3,
    opens: '2020-03-01',
    closes: '2099-03-31',
    zone: 'Asia/Tokyo',
    ...prize({ for: 'all-levels' }),
  }),
  replayed: quest({ levels, prizes: [] }),
  open: quest(),
  once: quest({ tries: 1 }),
  single: quest({ tries: 1 }),
  upcoming: quest({ opens: '2099-03-01' }),
  closed: quest({ closes: '2020-03-01', keep: 36_500 }),
  gone: quest(prize({ stock: 0 })),
  changing: quest({ levels: [{ id: 'a' }, { id: 'b', ...LONG }], tries: 9 }),
  listed: quest({ closes: '2099-01-01', ...prize({ for: 'top 3' }) }),
  hidden: quest({ list: false }),
  lights: { game: resolve('demo/kit/lights-out.js'), options: { size: 3 }, entry: { consent: CONSENT }, ...prize() },
});
const { server: first, gateway, site, open } = world;
const tag = (board, ...rest) => tagFor(first, board, ...rest);
const widget = (page, name) => page.$eval('arcade-campaign', (element, key) => element[key], name);

test('from the first level to a code, which is there on a later visit with no server', () =>
  open(tagFor(gateway, 'levels'), async (page) => {
    for (const text of [
      'March 1, 2020',
      'March 31, 2099',
      'Tries left today: 3',
      'Win every level',
      'Collect <i>them</i>.',
    ])
      await says(page, text);
    assert.ok(await (await buttonNamed(page, 'Level 2, locked')).evaluate(({ disabled }) => disabled));
    await playOnce(page);
    await buttonNamed(page, 'Next level');
    await sleep(1000);
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => document.querySelector('arcade-campaign').level === 2);
    await page.reload();
    await says(page, 'Tries left today: 2');
    assert.deepEqual([await widget(page, 'level'), await read(page, 'moves')], [2, 3]);
    await page.evaluate(() => document.addEventListener('prize-claimed', ({ detail }) => (window.claimed = detail)));
    await playOnce(page);
    await claimAs(page, 'ada@example');
    await says(page, 'Check the address');
    await says(page, CONSENT);
    assert.deepEqual(await violationsIn(page, 'arcade-campaign'), []);
    await page.keyboard.press('End');
    await page.keyboard.type('.org\n');
    const code = await codeOn(page);
    assert.match(code, CODE);
    await page.waitForSelector('arcade-campaign >>> [part=rewards]:focus', { visible: true });
    assert.deepEqual(await page.evaluate(() => window.claimed.prizes), [
      { id: 'coffee', label: 'A free coffee', code },
    ]);
    assert.ok(JSON.stringify(await page.accessibility.snapshot()).includes([...code].join(' ')));
    assert.deepEqual(await violationsIn(page, 'arcade-campaign'), []);

    gateway.meddle = () => null;
    await page.reload();
    await says(page, 'The server isn’t responding');
    assert.equal(await codeOn(page), code);
    gateway.meddle = (_, pass) => pass();
    await pressButton(page, 'Try again');
    await says(page, 'You have already claimed your prize');
  }));

for (const [board, text, canPlay] of [
  ['upcoming', 'Not open yet. It opens on March 1, 2099.', false],
  ['closed', 'This promotion has closed.', false],
  ['gone', 'All the prizes are gone', true],
])
  test(`before play it says "${text}"`, () =>
    open(tag(board), async (page) => {
      await says(page, text);
      await playOnce(page, canPlay ? 'Play' : 'Play for fun');
      await says(page, canPlay ? 'You won, but there are no prizes left' : 'This game is just for fun');
      assert.equal(await world.ticketsOf(board), Number(canPlay));
    }));

test('the last try is not lost with its answer, and then the start screen says that none is left', () =>
  open(tagFor(gateway, 'once'), async (page) => {
    gateway.meddle = ({ route }, pass) => pass().then((answer) => (route === 'POST games' ? null : answer));
    await says(page, 'Tries left today: 1');
    await pressButton(page, 'Play');
    await says(page, 'The server isn’t responding');
    gateway.meddle = (_, pass) => pass();
    await page.reload();
    await says(page, 'Tries left today: 0');
    await playOnce(page);
    await says(page, 'You have won: A free coffee');
    await pressButton(page, 'Play again');
    await buttonNamed(page, 'Play for fun');
    await says(page, 'You have no tries left today.');
    assert.equal(await world.ticketsOf('once'), 1);
  }));

test('New game on the last try says that none is left', () =>
  open(tag('single'), async (page) => {
    await says(page, 'Tries left today: 1');
    await begin(page);
    await says(page, 'Tries left today: 0');
    await pressButton(page, 'Menu');
    await pressButton(page, 'New game');
    await says(page, 'This game will be lost, and you have no tries left today.');
    await buttonNamed(page, 'End game');
  }));

test('a win outlasts a dead server, a reload in its last moment, and a lost answer to the claim', () =>
  open(tagFor(gateway, 'open'), async (page) => {
    await says(page, 'A free coffee');
    await begin(page);
    await world.server.stop();
    await page.$eval('stone-match', (game) => {
      game.act(game.state.swaps[0]);
      location.reload();
    });
    await says(page, 'Your result is saved');
    await world.start();
    await world.server.skip(2 * 24 * 3600);
    gateway.meddle = ({ route }, pass) => pass().then((answer) => (route === 'POST claims' ? null : answer));
    await page.reload();
    await claimAs(page, 'lost@example.org');
    assert.match(await codeOn(page), CODE);
    gateway.meddle = (_, pass) => pass();
  }));

test('a game that ended unheard, on a level that was won before, is sent on the next visit', () =>
  open(tag('replayed'), async (page) => {
    await says(page, 'Beans');
    await playOnce(page);
    await buttonNamed(page, 'Next level');
    await begin(page, 'Play again');
    await page.evaluate(() => addEventListener('game-over', (event) => event.stopPropagation(), true));
    await swapToTheEnd(page);
    await page.reload();
    await until(async () => (await world.query("select id from scores where board = 'replayed'")).length === 2);
    await page.waitForFunction(() => document.querySelector('arcade-campaign').level === 2);
  }));

test('a second browser with the same address is told so, and sees no code', () =>
  open(tag('open'), async (page) => {
    await says(page, 'A free coffee');
    await playOnce(page);
    await claimAs(page, ' LOST@example.org ');
    await says(page, 'That address has already claimed this prize.');
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), CODE);
    await claimAs(page, 'other@example.org');
    await codeOn(page);
  }));

test("a signed player's progress follows them to another browser, and leaves with them", async () => {
  const as = (exp) => tag('levels', undefined, `player="${sign({ sub: 'u1', exp })}"`);
  await open(as(8e9), async (page) => {
    await says(page, 'Beans');
    await playOnce(page);
    await buttonNamed(page, 'Next level');
  });
  await open(as(9e9), async (page) => {
    await buttonNamed(page, 'Level 1: Beans, won');
    assert.equal(await widget(page, 'level'), 2);
    await page.$eval('arcade-campaign', (element) => element.removeAttribute('player'));
    await buttonNamed(page, 'Level 2, locked');
    assert.equal(await widget(page, 'level'), 1);
  });
});

test("a game under way outlasts the owner's change, a look at another level and a reload; a new consent is asked anew", () =>
  open(tag('changing'), async (page) => {
    const change = async (changes) => accepted(await world.server.post('changing/settings', changes, OWNER));
    const progress = () => page.$eval('stone-match', ({ record }) => [record.options.moves, record.actions.length]);
    await says(page, 'Tries left today: 9');
    await playOnce(page);
    await buttonNamed(page, 'Claim my prize');
    await change({ 'entry.consent': 'New words.' });
    await claimAs(page, 'cy@example.org');
    await says(page, 'New words.');
    await page.waitForSelector('arcade-campaign >>> [name=consent]:focus:not(:checked)', { visible: true });
    await page.keyboard.type(' \n');
    await codeOn(page);

    await pressButton(page, 'Level 2');
    await begin(page);
    await page.$eval('stone-match', (game) => game.act(game.state.swaps[0]));
    await pressButton(page, 'Level 1, won');
    assert.deepEqual(await progress(), [2, 0]);
    await change({ 'levels.b.moves': 1, 'levels.b.label': 'Short' });
    await page.reload();
    await pressButton(page, 'Level 2: Short');
    for (let reloads = 0; reloads < 2; reloads++) {
      await page.reload();
      await says(page, 'Level 2: Short');
      assert.deepEqual(await progress(), [9, 1]);
    }
    await page.$eval('stone-match', (game) => game.resume());
    await swapToTheEnd(page);
    await playOnce(page, 'Play again');
    assert.deepEqual(await progress(), [1, 1]);
    await until(async () => (await world.query("select id from scores where board = 'changing'")).length === 3);
  }));

test('beside a top ten it signs up for a top prize, and only the list asks for a name', () =>
  open(tag('listed') + world.scores('listed'), async (page) => {
    await says(page, 'Finish in the top 3');
    await playOnce(page);
    await claimAs(page, 'di@example.org', 'Sign up');
    await says(page, 'You’re signed up.');
    const field = await page.waitForSelector('arcade-scores >>> input', { visible: true });
    await field.type('di@example.org\n');
    await says(page, 'That name can’t be used');
    await (
      await page.waitForSelector('arcade-scores >>> input:focus', { visible: true })
    ).evaluate((input) => input.select());
    await page.keyboard.type('Di\n');
    await until(async () => /^1 Di/.test((await rows(page))[0]));
    await playOnce(page, 'Play again');
    await until(
      async () => (await world.query("select id from scores where board = 'listed' and name = 'Di'")).length === 2,
    );
    assert.equal(await world.ticketsOf('listed'), 2);
  }));

test('on a private board a top ten alone posts with no name', () =>
  open(`<stone-match></stone-match>${world.scores('hidden')}`, async (page) => {
    await playOnce(page);
    await says(page, 'Your score has been posted.');
    assert.equal(await page.$eval('arcade-scores >>> [part=panel]', (panel) => panel.checkVisibility()), false);
  }));

test("the owner's link rehearses a campaign that is not yet open", async () => {
  const { key } = accepted(await world.server.post('upcoming/rehearsal', {}, OWNER));
  const steps = async (page) => {
    await says(page, 'Rehearsal');
    await playOnce(page);
    await claimAs(page, 'boss@example.org');
    await codeOn(page);
    await page.evaluate(() => (location.hash = 'terms'));
    await playOnce(page, 'Play again');
    await page.reload();
    await says(page, 'Not open yet');
    assert.equal(await page.$('arcade-campaign >>> [part=code]'), null);
  };
  await open('', steps, `${site.page(LOADER + tag('upcoming'))}#arcade-rehearsal=upcoming~${key}`);
});

test("it wraps an author's game", () => {
  const markup = `${KIT_MAP}<script type="module" src="/demo/kit/lights-out.js"></script>${tag('lights', '<lights-out></lights-out>')}`;
  const steps = async (page) => {
    await says(page, 'A free coffee');
    await pressButton(page, 'Play');
    await page.waitForSelector('lights-out:state(playing)');
    for (
      let next;
      (next = await page.$eval('lights-out', ({ result, state }) => (result ? -1 : state.answer.indexOf(true)))) >= 0;
    )
      await (await page.$$('lights-out >>> [role=gridcell]'))[next].click({ delay: 250 });
    await claimAs(page, 'ed@example.org');
    await codeOn(page);
  };
  return open('', steps, site.page(markup));
});

test('it works in a frame, in Arabic', () => {
  const frame = `/dist/embed.html?${new URLSearchParams({ game: 'stone-match', lang: 'ar', campaign: `${first.url}/boards/open` })}`;
  return open(`<iframe src="${frame}" width="320" height="560"></iframe>`, async (page) => {
    const inner = Object.assign(await (await page.$('iframe')).contentFrame(), { keyboard: page.keyboard });
    await says(inner, 'افز بلعبة واحدة');
    await inner.$eval('stone-match', (game) => game.start());
    await inner.waitForSelector('stone-match:state(playing)');
    await sleep(600);
    await swapToTheEnd(inner);
    await claimAs(inner, 'frame@example.org', 'اطلب جائزتي');
    await codeOn(inner);
    const fits = (qr) =>
      qr.getBoundingClientRect().bottom <= innerHeight && document.documentElement.scrollWidth <= innerWidth;
    assert.ok(await inner.$eval('arcade-campaign >>> [part=qr]', fits));
  });
});

test('with mail, it says where the code went and lets the address be put right', async () => {
  const { mails, env } = await mailReceiver({ after });
  await world.server.stop();
  await world.start({ env });
  await open(tag('open'), async (page) => {
    await says(page, 'A free coffee');
    await playOnce(page);
    await says(page, 'Your code will be sent to this address.');
    await claimAs(page, 'nobody@example.org');
    await says(page, 'Your code couldn’t be sent to nobody@example.org.');
    await claimAs(page, 'fay@example.org', 'Change the address');
    await says(page, 'Your code was sent to fay@example.org.');
    assert.deepEqual(
      mails.map(({ to }) => to),
      ['fay@example.org'],
    );
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), CODE);
  });
});

test('a board for another game, or none, is named to the page', () =>
  open(tag('lights') + tag('nothing'), async (page, problems) => {
    await says(page, 'The board is for <lights-out>');
    await says(page, 'There is no board "nothing"');
    assert.equal(problems.splice(0).filter((problem) => problem.startsWith('<arcade-campaign> src:')).length, 2);
  }));

test("the playground's configuration starts a server, and its tag plays there", async (context) => {
  const query = 'game=stone-match&levels&tries=3&scores&campaign&campaign-closes=2099-03-31&campaign-stock=5';
  const written = {};
  const write = async (page) => {
    await page.type('[name=campaign-prize]', 'A "big" bun');
    await page.waitForFunction(() => document.querySelector('#configuration').textContent.includes('bun'));
    for (const id of ['configuration', 'markup', 'caveats'])
      written[id] = await page.$eval(`#${id}`, ({ textContent }) => textContent);
  };
  await open('', write, `${site.url}/demo/play.html?${query}`);
  assert.equal(written.caveats, '');
  const server = await startServer(written.configuration, join(scratch, 'playground.sqlite'));
  context.after(() => server.stop());
  const steps = async (page) => {
    for (const text of ['A "big" bun', 'Win every level', 'Until March 31, 2099', 'Level 1: Thin ice'])
      await says(page, text);
    await begin(page);
    await says(page, 'Tries left today: 2');
    assert.deepEqual(
      [await read(page, 'kind'), await read(page, 'moves'), await read(page, 'tries')],
      ['dealt', 14, 0],
    );
  };
  await open('', steps, site.page(written.markup.replaceAll('http://127.0.0.1:8002', server.url)));
});

/** Plays the first level on a page that asks through the gateway, and returns the link to the game. */
async function sharedLink() {
  gateway.meddle = (_, pass) => pass();
  const game = '<stone-match><arcade-share slot="extra"></arcade-share></stone-match>';
  let link;
  await open(tagFor(gateway, 'levels', game), async (page) => {
    await says(page, 'Beans');
    await playOnce(page);
    await pressButton(page, 'Share my result');
    link = await (await page.waitForFunction(() => window.shared?.url)).jsonValue();
  });
  return link;
}

const FOR_PRACTICE = 'The game in this link is for practice only.';

test("a friend's link costs no try and wins no prize, and then leads to the campaign", async () => {
  const link = await sharedLink();
  // The level's options come last, well after the answer about the link.
  gateway.meddle = ({ route }, pass) => sleep(route === 'POST status' ? 700 : 0).then(pass);
  const follow = async (page) => {
    await says(page, 'Tries left today: 3');
    await says(page, FOR_PRACTICE);
    await playOnce(page);
    await says(page, 'This game is just for fun, with no prize.');
    await pressButton(page, 'Play again');
    await playOnce(page);
    await buttonNamed(page, 'Next level');
    await says(page, 'Tries left today: 2');
  };
  await open('', follow, link);
});

test('what a browser has kept from this release shows its code with the server away', () => {
  const { src, code, stored } = JSON.parse(readFileSync('test/golden/campaign.json', 'utf8'));
  const text = JSON.stringify(stored).replaceAll(src, `${gateway.url}/boards/full`);
  gateway.meddle = () => null;
  const keep = `<script>localStorage.setItem('arcade-elements:arcade-scores', ${JSON.stringify(text)})</script>`;
  return open(keep + tagFor(gateway, 'full'), async (page) => {
    assert.equal(await codeOn(page), code);
    await buttonNamed(page, 'Level 1: Beans, won');
    await says(page, 'You’re signed up.');
  });
});

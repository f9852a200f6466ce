import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { createGame, packRecord, unpackRecord } from '../../src/logic/index.js';
import '../support/count-up.js';
import { playOut } from '../support/describe-game.js';
import { control, frames, listen, mount, nameOf, part, until } from '../support/elements.js';
import { click } from '../support/input.js';
import { withProperty } from '../support/spies.js';

const setFragment = (fragment) => history.replaceState(null, '', location.href.split('#')[0] + fragment);
const dayAfter = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const notice = (share) => nameOf(part(share, 'challenge'));

const STONES = { moves: 2, goal: 0, timeLimit: 0 };
const finish = (game) => {
  while (!game.result) game.act(game.state.swaps[0]);
  return game;
};

async function open(attributes = '', own = '', tag = 'stone-match', rules = 'moves="2" goal="0" time-limit="0"') {
  const page = await mount(`<div><${tag} ${rules} ${attributes}></${tag}><arcade-share ${own}></arcade-share></div>`);
  return page.children;
}

async function openLink(seed, attributes, fields = '', options = STONES) {
  const { record, score } = finish(createGame('stone-match', { ...options, seed }));
  setFragment(`#arcade=stone-match${fields}&record=${await packRecord(record)}`);
  const [game, share] = await open(attributes);
  await until(() => notice(share));
  return { game, share, score };
}

/** Presses the button, and returns what the system's share sheet is given. */
async function shared(share, name = 'Share my result') {
  let data;
  Object.defineProperty(navigator, 'share', { configurable: true, value: async (given) => (data = given) });
  await click(control(share, name));
  await until(() => data);
  return data;
}

describe('<arcade-share>', () => {
  afterEach(() => {
    setFragment('');
    localStorage.clear();
    for (const name of ['share', 'clipboard']) Reflect.deleteProperty(navigator, name);
  });

  it('tells one who did not finish a race the time to beat', async () => {
    const { record } = createGame('tetris-well', { rules: 'modern', lines: 40, seed: 'race' });
    setFragment(`#arcade=tetris-well&claim=win*seconds*12.5&record=${await packRecord(record)}`);
    const [game, share] = await open('', '', 'tetris-well', 'rules="modern" lines="40"');
    await until(() => notice(share));
    await playOut(game, () => {
      while (!game.result) game.act('drop');
    });
    await until(() => notice(share).includes('You didn’t finish. Your friend’s time is 0:12.50.'));
    expect((await shared(share)).text).to.match(/^I played [^.]+\. Can you do better\?$/);
  });

  for (const [outcome, title, verdict] of [
    ['win', 'Your friend won', 'Your friend did better this time.'],
    ['lose', 'Your friend lost', 'It’s a tie.'],
  ]) {
    it(`words a game with no figure in sentences: ${title}`, async () => {
      const { record } = createGame('wuzifei-board', { seed: 'duel' });
      setFragment(`#arcade=wuzifei-board&claim=${outcome}&record=${await packRecord(record)}`);
      const [game, share] = await open('', '', 'wuzifei-board', '');
      await until(() => notice(share).includes(title));
      await playOut(game, () => game.act('resign white'));
      await until(() => notice(share).includes(verdict));
    });
  }

  it('gives whoever opens its link the same game, the result to beat, a verdict and a replay', async () => {
    const [first, firstShare] = await open('', 'sender="<b>Ann</b>\u202e"');
    const heard = listen(document, 'game-share');
    await playOut(first, finish);
    const { text, url } = await shared(firstShare);
    expect(text).to.equal(`Stone Match: ${first.score.toLocaleString('en')}. Can you beat it?`);
    expect(heard.of('game-share')).to.deep.equal([{ game: 'stone-match', text, url }]);
    const { record, score } = first;
    first.parentNode.remove();

    setFragment(`${new URL(url).hash}).`);
    const [game, share] = await open();
    await until(() => notice(share));
    expect(notice(share)).to.include(`\u2068<b>Ann</b>\u2069: ${score.toLocaleString('en')}`);
    expect(game.record.seed).to.equal(record.seed);
    await expect(share).to.be.accessible();
    await playOut(game, finish);
    await until(() => notice(share).includes('It’s a tie.'));
    await click(control(share, 'Watch theirs'));
    expect(game.matches(':state(replay)')).to.equal(true);
    await click(control(share, 'Another game'));
    expect([game.seed, location.hash]).to.deep.equal([null, '']);
  });

  for (const [fragment, route, joint] of [
    ['#/games/stones', '#/games/stones', '?'],
    ['#!/games?day=3&arcade=old&record=x', '#!/games?day=3', '&'],
    ['#play', '#play', '?'],
    ['#comments', '', '#'],
    ['#access_token=secret', '', '#'],
    ['#/win?arcade-rehearsal=spring~key', '#/win', '?'],
  ])
    it(`on a page at ${fragment}, its link has ${route ? 'the route and no more' : 'none of that'}`, async () => {
      const [first, firstShare] = await open();
      await playOut(first, finish);
      first.before(Object.assign(document.createElement('p'), { id: 'comments' }));
      setFragment(fragment);
      const { hash } = new URL((await shared(firstShare)).url);
      expect(hash.split('record=')[0]).to.equal(`${route}${joint}arcade=stone-match&`);
      const { seed } = first.record;
      first.parentNode.remove();

      setFragment(hash);
      const [game, share] = await open();
      await until(() => game.record.seed === seed);
      await playOut(game, finish);
      await until(() => control(share, 'Another game'));
      await click(control(share, 'Another game'));
      expect(location.hash).to.equal(route);
    });

  it('neither copies nor tells of a second press while the sheet is open', async () => {
    const [, share] = await open();
    const heard = listen(share, 'game-share');
    const [copies, sheets] = [[], []];
    const openSheet = () =>
      new Promise((resolve, reject) => {
        if (sheets.push(resolve) > 1) reject(new DOMException('A share is under way', 'InvalidStateError'));
      });
    Object.defineProperty(navigator, 'share', { configurable: true, value: openSheet });
    const clipboard = { writeText: async (text) => copies.push(text) };
    Object.defineProperty(navigator, 'clipboard', { configurable: true, value: clipboard });
    for (let presses = 1; presses <= 2; presses++) {
      control(share, 'Share').click();
      await until(() => sheets.length === presses);
    }
    await frames();
    expect([copies, heard.of('game-share')]).to.deep.equal([[], []]);
    sheets[0]();
    await until(() => heard.of('game-share').length === 1);
  });

  it('shares the seed and an unchecked result of a game that is too long for a link', async () => {
    const [first, firstShare] = await open('', '', 'count-up', 'goal="30000"');
    await playOut(first, (game) => {
      while (!game.result) game.act('add');
    });
    const { url } = await shared(firstShare);
    expect(url.length).to.be.below(2000);
    first.parentNode.remove();
    setFragment(new URL(url).hash);
    const [game, share] = await open('', '', 'count-up', 'goal="30000"');
    await until(() => notice(share));
    expect(notice(share)).to.include('30,000').and.include('unchecked').and.not.include('Watch');
    expect(game.record.seed).to.equal(first.record.seed);
  });

  it('copies where there is no share sheet, and shows the link where it cannot copy', async () => {
    const [, share] = await open('', 'href="/games#top"');
    const copied = [];
    const clipboard = { writeText: async (text) => (copied.length ? Promise.reject(new Error()) : copied.push(text)) };
    Object.defineProperties(navigator, {
      share: { configurable: true, value: undefined },
      clipboard: { configurable: true, value: clipboard },
    });
    await click(control(share, 'Share'));
    await until(() => control(share, 'Link copied'));
    expect(copied).to.deep.equal([`Play Stone Match. ${location.origin}/games`]);
    await click(control(share, 'Link copied'));
    await until(() => share.shadowRoot.querySelector('input')?.value === `${location.origin}/games`);
  });

  it("chooses neither the rule options nor a seed that is the host's", async () => {
    for (const [attributes, options] of [
      ['seed="fixed"', STONES],
      ['daily', STONES],
      ['', { ...STONES, kinds: 4 }],
    ]) {
      const { game, share } = await openLink('lucky', attributes, `&day=${dayAfter(0)}`, options);
      expect(notice(share)).to.include('ordinary game');
      expect([game.record.seed === 'lucky', game.kinds === 4]).to.deep.equal([false, false]);
      game.parentNode.remove();
    }
  });

  it('offers a game at the level that its sender picked, and counts no other level as an answer', async () => {
    const topOut = (game) => {
      while (!game.result) game.act('drop');
      return game;
    };
    const { record } = topOut(createGame('tetris-well', { rules: 'versus', opponent: 4, seed: 'lucky' }));
    setFragment(`#arcade=tetris-well&record=${await packRecord(record)}`);
    const [fixed, refusal] = await open('opponent="2"', '', 'tetris-well', 'rules="versus"');
    await until(() => notice(refusal).includes('ordinary game'));
    fixed.parentNode.remove();

    const [game, share] = await open('seed="lucky"', '', 'tetris-well', 'rules="versus"');
    await until(() => notice(share));
    expect(game.opponent).to.equal(2);
    await playOut(game, topOut);
    await frames();
    expect(share.shadowRoot.querySelector('.verdict')).to.equal(null);
    await click(control(share, 'Play their game'));
    expect(game.record).to.deep.include({ seed: 'lucky', options: record.options });
    await playOut(game, topOut);
    await until(() => notice(share).includes('It’s a tie.'));
    await click(control(share, 'Another game'));
    expect([game.opponent, game.seed]).to.deep.equal([2, 'lucky']);
  });

  it("plays yesterday's daily game as practice, which uses no try", async () => {
    const { game, share } = await openLink(dayAfter(-1), 'daily="UTC" tries="1"', `&day=${dayAfter(-1)}`);
    const heard = listen(game);
    expect([game.record.seed, game.matches(':state(practice)')]).to.deep.equal([dayAfter(-1), true]);
    await playOut(game, finish);
    await until(() => notice(share).includes('It’s a tie.'));
    expect(heard.types()).to.deep.equal([]);
    await click(control(share, 'Another game'));
    expect([game.record.seed, nameOf(part(game, 'today'))].join())
      .to.include(dayAfter(0))
      .and.include('1 try left');
  });

  it("shares and judges the day's best, and shows the friend's replay only after a try", async () => {
    const rolls = '3-4 3-4 3-4';
    const cashOutAfter = (count) => (game) => {
      for (let roll = 0; roll < count; roll++) game.act('roll');
      game.act('cash-out');
    };
    const friend = createGame('dice-craps', { rolls, seed: dayAfter(0) });
    cashOutAfter(1)(friend);
    setFragment(`#arcade=dice-craps&day=${dayAfter(0)}&record=${await packRecord(friend.record)}`);
    const visit = () => open('daily="UTC" tries="3"', '', 'dice-craps', `rolls="${rolls}"`);
    let [game, share] = await visit();
    await until(() => notice(share));
    expect([game.matches(':state(practice)'), control(share, 'Watch theirs')]).to.deep.equal([false, undefined]);
    await playOut(game, cashOutAfter(2));
    game.start();
    await playOut(game, cashOutAfter(0));
    for (const isReloaded of [false, true]) {
      if (isReloaded) game.parentNode.remove();
      if (isReloaded) [game, share] = await visit();
      await until(() => notice(share).includes('You win the challenge with 120!'));
      const { text, url } = await shared(share);
      expect(text).to.include(': 120.');
      expect((await unpackRecord(url.split('record=')[1])).actions).to.have.length(3);
      expect(control(share, 'Watch theirs')).to.not.equal(undefined);
    }
  });

  it("shares the page after practice, and not an earlier game's score", async () => {
    const [game, share] = await open();
    await playOut(game, finish);
    game.practice();
    await playOut(game, finish);
    await share.updateComplete;
    expect(await shared(share, 'Share')).to.deep.equal({ text: 'Play Stone Match.', url: location.href });
    game.reset();
    await until(() => control(share, 'Share my result'));
  });

  it("offers today's link while a game of last week is on the board", async () => {
    const weekAgo = Date.now() - 7 * 86_400_000;
    await withProperty(Date, 'now', { value: () => weekAgo }, async () => {
      const [left] = await open('daily="UTC" persist');
      left.act(left.state.swaps[0]);
      left.parentNode.remove();
    });
    const { game, share } = await openLink(dayAfter(0), 'daily="UTC" persist', `&day=${dayAfter(0)}`);
    expect(game.day).to.equal(dayAfter(-7));
    await click(control(share, 'Play their game'));
    expect([game.record.seed, game.matches(':state(practice)')]).to.deep.equal([dayAfter(0), false]);
  });

  it('gives the one try to its game, which then comes back without the link', async () => {
    const { game } = await openLink('lucky', 'tries="1" autostart');
    expect([game.record.seed, game.status, game.matches(':state(practice)')]).to.deep.equal([
      'lucky',
      'playing',
      false,
    ]);
    game.act(game.state.swaps[0]);
    game.parentNode.remove();
    setFragment('');
    const [again] = await open('tries="1" autostart');
    expect([again.record.seed, again.record.actions.length]).to.deep.equal(['lucky', 1]);
  });

  it("judges its own game under tries, where the day's best is another", async () => {
    const rules = 'rolls="3-4 3-4"';
    const [own] = await open('tries="2"', '', 'dice-craps', rules);
    for (const action of ['roll', 'cash-out']) own.act(action);
    own.parentNode.remove();
    const friend = createGame('dice-craps', { rolls: '3-4 3-4', seed: 'lucky' });
    friend.act('cash-out');
    setFragment(`#arcade=dice-craps&record=${await packRecord(friend.record)}`);
    const [game, share] = await open('tries="2"', '', 'dice-craps', rules);
    await until(() => notice(share));
    await playOut(game, () => game.act('cash-out'));
    await until(() => notice(share).includes('It’s a tie.'));
    expect((await shared(share)).text).to.include(': 110.');
  });

  it("plays its game as practice while the visitor's one try is under way", async () => {
    const [own] = await open('tries="1" persist');
    own.act(own.state.swaps[0]);
    const { record } = own;
    own.parentNode.remove();
    const { game, share } = await openLink('lucky', 'tries="1" persist');
    expect([game.record.seed, game.matches(':state(practice)')]).to.deep.equal(['lucky', true]);
    await click(control(share, 'Another game'));
    expect(game.record).to.deep.equal(record);
  });

  it('leads to a level that is open, and keeps its seed out of the next', async () => {
    const levels = [2, 4, 6].map((goal) => `<arcade-level goal="${goal}"></arcade-level>`).join('');
    const visit = () =>
      mount(`<arcade-levels persist="k"><count-up></count-up><arcade-share></arcade-share>${levels}</arcade-levels>`);
    const linkTo = async (goal) => {
      const actions = Array(goal / 2).fill([0, 'add']);
      const record = { format: 1, game: 'count-up', revision: 2, seed: 'lucky', ticks: 0, actions };
      setFragment(`#arcade=count-up&record=${await packRecord({ ...record, options: { goal, timeLimit: 0 } })}`);
    };
    const win = (game) => {
      while (!game.result) game.act('add');
    };
    await linkTo(4);
    let widget = await visit();
    await until(() => notice(widget.children[1]).includes('a level you haven’t reached yet'));
    expect(widget.level, 'while that level is locked').to.equal(1);
    await playOut(widget.firstChild, win);
    widget.next();
    widget.remove();

    await linkTo(2);
    widget = await visit();
    const [game, share] = widget.children;
    await until(() => notice(share).includes('Can you do better?'));
    expect([widget.level, game.record.seed]).to.deep.equal([1, 'lucky']);
    await playOut(game, win);
    await until(() => notice(share).includes('It’s a tie.'));
    widget.next();
    await frames();
    expect([widget.level, game.seed, notice(share), location.hash]).to.deep.equal([2, null, '', '']);
    expect(game.record.seed).to.not.equal('lucky');
  });

  it('says that a cut, mangled, huge or false link is damaged, and deals an ordinary game', async () => {
    const { record } = finish(createGame('stone-match', { ...STONES, seed: 'lucky' }));
    const text = await packRecord(record);
    const falsified = await packRecord({ ...record, actions: [...record.actions, ...record.actions] });
    for (const bad of ['', text.slice(0, -9), `1%${text}`, text + 'A'.repeat(100_000), falsified]) {
      setFragment(`#arcade=stone-match&record=${bad}`);
      const [game, share] = await open();
      await until(() => notice(share).includes('damaged'));
      expect([game.seed, game.status]).to.deep.equal([null, 'ready']);
      game.parentNode.remove();
    }
  });

  it('leaves other fragments alone', async () => {
    for (const fragment of ['#stone-match', '#arcade=tetris-well&record=1']) {
      setFragment(fragment);
      const [game, share] = await open();
      await frames(5);
      expect([notice(share), location.hash]).to.deep.equal(['', fragment]);
      game.parentNode.remove();
    }
  });

  it('does not wipe a game under way when a link arrives', async () => {
    const [game, share] = await open();
    const { record } = finish(createGame('stone-match', { ...STONES, seed: 'lucky' }));
    game.act(game.state.swaps[0]);
    setFragment(`#arcade=stone-match&record=${await packRecord(record)}`);
    dispatchEvent(new Event('hashchange'));
    await until(() => notice(share));
    expect(game.record.actions).to.have.length(1);
    await click(control(share, 'Play their game'));
    expect(game.record.seed).to.equal('lucky');
  });

  it('shows its notice in a game that has no start screen, and nothing else there', async () => {
    const game = await mount('<count-up><arcade-share slot="extra"></arcade-share></count-up>');
    expect(game.firstChild.checkVisibility()).to.equal(false);
    setFragment('#arcade=count-up');
    dispatchEvent(new Event('hashchange'));
    await until(() => game.firstChild.checkVisibility());
    await click(control(game.firstChild, 'Close'));
    await until(() => !game.firstChild.checkVisibility());
  });
});

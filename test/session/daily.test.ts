import { expect } from 'chai';
import { fakeStorage, finishedRecord, open, recordOf, runFor, set, types } from './support.js';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** One browser, whose clock a test may move. Each call of `visit` is a fresh page. */
function browserAt(time, options, name = 'count-up') {
  const browser = { time: Date.parse(time), storage: fakeStorage() };
  browser.visit = (more) =>
    open(
      name,
      { persist: 'key', ...options, ...more },
      { storage: browser.storage, now: () => browser.time, visible: false },
    );
  return browser;
}

function finish(session) {
  session.start('player');
  while (session.game.status !== 'over') session.act('add', 'player');
  return session;
}

describe('daily', () => {
  it('seeds by the date in its zone, after the seed', () => {
    const { visit } = browserAt('2026-03-08T03:30Z');
    const seedOf = (options) => recordOf(visit(options)).seed;
    expect(seedOf({ daily: 'UTC' })).to.equal('2026-03-08');
    expect(seedOf({ daily: ' america/los angeles ', seed: 'blog' })).to.equal('blog 2026-03-07');
    expect(seedOf({ daily: 'UTC', seed: 'x'.repeat(200) })).to.have.length(200);
    expect(seedOf({ daily: '' })).to.equal(new Date('2026-03-08T03:30Z').toLocaleDateString('en-CA'));
  });

  it('names a zone that does not exist', () => {
    const session = browserAt('2026-03-08').visit({ daily: 'Europe/Atlantis' });
    expect(session.heard[0].message).to.include('Europe/Atlantis').and.include('time zone');
  });

  it('counts the time to the next game through both changes of summer time', () => {
    const hoursLeft = (time) => browserAt(time).visit({ daily: 'America/Los_Angeles' }).features.days.minutesLeft / 60;
    expect(['2026-03-08T08:00Z', '2026-06-01T07:00Z', '2026-11-01T07:00Z'].map(hoursLeft)).to.deep.equal([23, 24, 25]);
    expect(hoursLeft('2026-06-02T06:59:30Z')).to.equal(1 / 60);
  });

  it('ends a game that was begun before midnight under its own day, even after a reload', () => {
    const browser = browserAt('2026-05-01T23:59Z', { daily: 'UTC', tries: 1 });
    browser.visit().act('add', 'host');
    browser.time += 2 * MINUTE;
    const session = finish(browser.visit());
    expect(session.heard.at(-1)).to.include({ type: 'game-over', seed: '2026-05-01' });
    expect([session.features.days.triesLeft, session.features.days.streak]).to.deep.equal([1, 1]);
    session.restart();
    expect(recordOf(session).seed).to.equal('2026-05-02');
  });

  it('gives a page that was left open for days the game of the day that Play is pressed', () => {
    const browser = browserAt('2026-05-01T12:00Z', { daily: 'UTC' });
    const session = browser.visit();
    browser.time += 3 * DAY;
    session.start('player');
    expect(session.heard).to.deep.equal([{ type: 'game-start', seed: '2026-05-04' }]);
  });

  it('keeps a streak for as long as no day is missed', () => {
    const browser = browserAt('2026-02-24T12:00Z', { daily: 'UTC' });
    const streaks = [1, 0, 1, 1, 1, 1, 1, 2].map((days) => {
      browser.time += days * DAY;
      return [browser.visit().features.days.streak, finish(browser.visit()).features.days.streak].join();
    });
    expect(streaks).to.deep.equal(['0,1', '1,1', '1,2', '2,3', '3,4', '4,5', '5,6', '0,1']);
  });

  it("remembers today's best and last record, and neither tomorrow", () => {
    const browser = browserAt('2026-05-01T12:00Z', { daily: 'UTC' });
    const record = recordOf(finish(browser.visit()));
    const remembered = ({ features: { days, lastGame }, game }) => [
      days.bestOn(days.today, game.runner)?.value,
      lastGame.value?.record,
    ];
    expect(remembered(browser.visit())).to.deep.equal([6, record]);
    browser.time += DAY;
    expect(remembered(browser.visit())).to.deep.equal([undefined, undefined]);
  });

  it("never lets the bot play the day's game", () => {
    const display = { createBot: () => ({ pause: 0, next: () => 'add' }) };
    const session = open('count-up', { daily: true, tries: 1, autoplay: true }, { display });
    runFor(session, 5);
    expect([/\d{4}-/.test(recordOf(session).seed), session.features.days.triesLeft]).to.deep.equal([false, 1]);
  });
});

describe('tries', () => {
  it('are not given back by a reload, which continues the try', () => {
    const browser = browserAt('2026-05-01T12:00Z', { tries: 2, daily: 'UTC' }, 'tetris-well');
    browser.visit().start('player');
    const session = browser.visit();
    expect([session.game.status, session.features.days.triesLeft]).to.deep.equal(['paused', 1]);
    session.resume('player');
    expect(session.features.days.triesLeft).to.equal(1);
  });

  it('run out by every way of starting, in every tab, and come back the next day', () => {
    const browser = browserAt('2026-05-01T12:00Z', { tries: 2, daily: 'UTC' });
    const [first, second] = [browser.visit(), browser.visit({ seed: 'other' })];
    first.start('player');
    first.restart();
    first.act('add', 'player');
    first.restart();
    expect(recordOf(first).actions, 'the last try is not thrown away').to.have.length(1);
    second.start('player');
    set(second, { autostart: true });
    expect(() => second.act('add', 'host')).to.throw('No try is left');
    expect(types(second)).to.deep.equal([]);
    browser.time += DAY;
    second.start('player');
    expect(types(second)).to.deep.equal(['game-start']);
  });

  it('are kept without persist, with the try that is under way, for each set-up', () => {
    const { visit } = browserAt('2026-05-01T12:00Z', { tries: 1, persist: null });
    visit().act('add', 'host');
    expect([visit().game.runner.world.score, visit().features.days.triesLeft]).to.deep.equal([2, 0]);
    const record = recordOf(finish(visit()));
    expect(() => visit().act('add', 'host')).to.throw('No try is left');
    expect([finishedRecord(visit()), visit({ goal: 8 }).features.days.triesLeft]).to.deep.equal([record, 1]);
    expect(set(visit(), { goal: 8, seed: 'from a link' }).features.days.triesLeft).to.equal(0);
  });

  for (const [state, breakIt] of Object.entries({
    full: (storage) => (storage.setItem = () => expect.fail('Full')),
    blocked: (storage) => (storage.getItem = () => expect.fail('Blocked')),
    damaged: (storage) => storage.setItem('arcade-elements:count-up:key', '{'),
  })) {
    it(`hold for the visit where storage is ${state}, with the best and the choices`, () => {
      const browser = browserAt('2026-05-01T12:00Z', { tries: 1 });
      breakIt(browser.storage);
      const session = browser.visit();
      session.features.config.choices.choose({ countdown: 3 });
      finish(session).reset();
      expect(() => session.act('add', 'host')).to.throw('No try is left');
      expect([session.features.saving.best.value, session.features.finishedGames.best.result.score]).to.deep.equal([
        6, 6,
      ]);
      expect(types(session).filter((type) => type === 'game-error')).to.have.length(1);
    });
  }

  it("that could not be written are added to another tab's, once there is room", () => {
    const browser = browserAt('2026-05-01T12:00Z', { tries: 5 });
    const [full, other] = [browser.visit(), browser.visit({ seed: 'other' })];
    const { setItem } = browser.storage;
    browser.storage.setItem = () => expect.fail('Full');
    finish(full);
    browser.storage.setItem = setItem;
    finish(other);
    expect([full.features.days.triesLeft, browser.visit().features.days.triesLeft]).to.deep.equal([3, 4]);
    full.restart();
    expect(browser.visit().features.days.triesLeft).to.equal(2);
  });

  it('are not used by practice', () => {
    const session = open('count-up', { tries: 1 });
    session.practice('old');
    expect([types(finish(session)), session.features.days.triesLeft]).to.deep.equal([['practice-over'], 1]);
    expect(finish(session).features.days.triesLeft).to.equal(0);
  });
});

describe("the day's finished games", () => {
  const scores = ({ features: { finishedGames, lastGame } }) => [
    finishedGames.best?.result.score,
    lastGame.value?.result.score,
  ];
  const SCRIPT = { daily: 'UTC', tries: 4, rolls: '3-4 3-4 3-4' };
  function cashOutAfter(session, rolls) {
    for (let roll = 0; roll < rolls; roll++) session.act('roll', 'host');
    session.act('cash-out', 'host');
    return session;
  }

  it('keep the best beside the last, across reloads, tabs and a game that is under way', () => {
    const browser = browserAt('2026-05-01T12:00Z', SCRIPT, 'dice-craps');
    const idle = browser.visit();
    cashOutAfter(browser.visit(), 2);
    browser.time += MINUTE;
    const session = cashOutAfter(browser.visit(), 1);
    idle.features.storageChanged(false);
    browser.visit().act('roll', 'host');
    for (const each of [session, idle, browser.visit()]) expect(scores(each)).to.deep.equal([120, 110]);
    browser.time += DAY;
    expect(scores(session), 'on a page that stays open').to.deep.equal([120, 110]);
    expect(scores(browser.visit())).to.deep.equal([undefined, undefined]);
  });

  it('are found in a save that holds nothing else of them, unless the computer resigned in it', () => {
    for (const [action, outcome] of [
      ['resign white', 'lose'],
      ['resign black', undefined],
    ]) {
      const { visit, storage } = browserAt('2026-05-01T12:00Z', { daily: 'UTC', tries: 2 }, 'wuzifei-board');
      visit().act('resign white', 'host');
      storage.removeItem('arcade-elements:finished:wuzifei-board:key');
      const name = 'arcade-elements:wuzifei-board:key';
      storage.setItem(name, storage.getItem(name).replace('resign white', action));
      const session = visit();
      expect([session.features.lastGame.value?.result.outcome, session.features.days.triesLeft]).to.deep.equal([
        outcome,
        1,
      ]);
      expect(types(session)).to.deep.equal([]);
    }
  });
});

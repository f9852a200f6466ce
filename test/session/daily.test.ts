import { expect } from 'chai';
import { fakeStorage, open, recordOf, runFor, set, types } from './support.js';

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
    const hoursLeft = (time) => browserAt(time).visit({ daily: 'America/Los_Angeles' }).days.minutesLeft / 60;
    expect(['2026-03-08T08:00Z', '2026-06-01T07:00Z', '2026-11-01T07:00Z'].map(hoursLeft)).to.deep.equal([23, 24, 25]);
    expect(hoursLeft('2026-06-02T06:59:30Z')).to.equal(1 / 60);
  });

  it('ends a game that was begun before midnight under its own day, even after a reload', () => {
    const browser = browserAt('2026-05-01T23:59Z', { daily: 'UTC', tries: 1 });
    browser.visit().act('add', 'host');
    browser.time += 2 * MINUTE;
    const session = finish(browser.visit());
    expect(session.heard.at(-1)).to.include({ type: 'game-over', seed: '2026-05-01' });
    expect([session.days.triesLeft, session.days.streak]).to.deep.equal([1, 1]);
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
      return [browser.visit().days.streak, finish(browser.visit()).days.streak].join();
    });
    expect(streaks).to.deep.equal(['0,1', '1,1', '1,2', '2,3', '3,4', '4,5', '5,6', '0,1']);
  });

  it("remembers today's best and last record, and neither tomorrow", () => {
    const browser = browserAt('2026-05-01T12:00Z', { daily: 'UTC' });
    const record = recordOf(finish(browser.visit()));
    const remembered = ({ days, game, finished }) => [days.bestOn(days.today, game.runner)?.value, finished];
    expect(remembered(browser.visit())).to.deep.equal([6, record]);
    browser.time += DAY;
    expect(remembered(browser.visit())).to.deep.equal([undefined, undefined]);
  });

  it("never lets the bot play the day's game", () => {
    const display = { createBot: () => ({ pause: 0, next: () => 'add' }) };
    const session = open('count-up', { daily: true, tries: 1, autoplay: true }, { display });
    runFor(session, 5);
    expect([/\d{4}-/.test(recordOf(session).seed), session.days.triesLeft]).to.deep.equal([false, 1]);
  });
});

describe('tries', () => {
  it('are not given back by a reload, which continues the try', () => {
    const browser = browserAt('2026-05-01T12:00Z', { tries: 2, daily: 'UTC' }, 'tetris-well');
    browser.visit().start('player');
    const session = browser.visit();
    expect([session.game.status, session.days.triesLeft]).to.deep.equal(['paused', 1]);
    session.resume('player');
    expect(session.days.triesLeft).to.equal(1);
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

  it('are counted for the visit where nothing is stored, and practice uses none', () => {
    const session = open('count-up', { tries: 1 });
    session.dealPractice('old');
    expect([types(finish(session)), session.days.triesLeft]).to.deep.equal([['practice-over'], 1]);
    expect(finish(session).days.triesLeft).to.equal(0);
  });
});

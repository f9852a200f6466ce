import { expect } from 'chai';
import { ActionError, RecordError, createGame } from '../../src/logic/index.js';
import { fakeStorage, open, recordOf, runFor, set, types } from './support.js';

describe('a session', () => {
  it('changes the game at once, and publishes each event when the picture has shown it', () => {
    const display = { show: ({ type }) => (type === 'dice-roll' ? 900 : 0) };
    const session = open('dice-craps', { rounds: 1, rolls: '3-4' }, { display, visible: true });
    session.act('roll', 'player');
    session.advance(899);
    expect([session.game.status, session.game.shownStatus]).to.deep.equal(['over', 'playing']);
    expect(types(session)).to.deep.equal(['game-start', 'game-action']);
    session.advance(1);
    expect(types(session).slice(2)).to.deep.equal(['dice-roll', 'round-end', 'game-score', 'game-over']);
    expect(session.game.shownStatus).to.equal('over');
  });

  it('runs 60 ticks a second on the clock that it is given', () => {
    const session = open('count-up', { timeLimit: 9, autostart: true });
    for (let frame = 0; frame < 288; frame++) session.advance(1000 / 144);
    expect(session.game.runner.ticks).to.equal(120);
  });

  it('leaves the bot playing when an action is refused, and not when one is accepted', () => {
    const display = { createBot: () => ({ pause: 100, next: () => 'add' }) };
    const session = open('count-up', { autoplay: true, goal: 0 }, { display });
    runFor(session, 1);
    const { game } = session;
    expect(() => session.act('dance', 'host')).to.throw(ActionError);
    expect([session.game === game, game.runner.world.score, session.heard]).to.deep.equal([true, 20, []]);
    session.act('add', 'host');
    expect([session.game.kind, session.game.runner.world.score]).to.deep.equal(['own', 2]);
  });

  it('gives the host as the reason when a replay pauses a timed game, which then waits', () => {
    const session = open('tetris-well', { autostart: true });
    runFor(session, 1);
    session.features.replay.watch(recordOf(session));
    session.features.replay.close();
    expect(session.heard.slice(1)).to.deep.equal([{ type: 'game-pause', reason: 'host' }]);
    expect([session.game.status, session.game.runner.ticks]).to.deep.equal(['paused', 60]);
  });

  it('deals again when the host asks for other options than a loaded game has, and for nothing less', () => {
    const session = open('tetris-well', { rules: 'classic' });
    session.load(createGame('tetris-well', { rules: 'modern' }).record);
    set(session, { theme: 'dark', rules: 'modern' });
    expect([session.game.status, session.features.optionValue('rules')]).to.deep.equal(['paused', 'modern']);
    session.features.config.set('rules', 'classic');
    expect(session.features.optionValue('rules')).to.equal('classic');
    expect(set(session, {}).game.status).to.equal('ready');
  });
});

describe('a loaded game of Wuzifei', () => {
  function seatsAfterLoad(recorded, given) {
    const game = createGame('wuzifei-board', recorded);
    game.act('resign black');
    const session = open('wuzifei-board', given);
    session.load(game.record);
    const { outcome, stats } = session.game.runner.result;
    return `${stats.white} ${stats.black} ${outcome}`;
  }

  it('keeps only the seats that the host set', () => {
    const asBlack = { white: 'computer', black: 'human' };
    expect(seatsAfterLoad(asBlack, {})).to.equal('computer human lose');
    expect(seatsAfterLoad(asBlack, { white: 'human' })).to.equal('human human win');
  });

  it("seats the visitor when it comes from a remote opponent's end", () => {
    expect(seatsAfterLoad({ white: 'remote', black: 'human' }, { black: 'remote' })).to.equal('human remote win');
  });
});

describe('a game with two revisions of its rules', () => {
  const old = { format: 1, game: 'count-up', revision: 1, seed: 's', options: {}, actions: [[0, 'add']], ticks: 0 };
  const standing = ({ game: { runner } }) => [runner.record.revision, runner.world.score];

  it('begins under the latest', () => {
    const session = open('count-up');
    session.act('add', 'host');
    expect(standing(session)).to.deep.equal([2, 2]);
    expect(() => session.load({ ...old, revision: 3 })).to.throw(RecordError, 'record.revision');
  });

  it('keeps the older one when it is continued, saved and watched', () => {
    const storage = fakeStorage();
    const session = open('count-up', { persist: 'k' }, { storage });
    session.load(old);
    session.act('add', 'host');
    expect(standing(session)).to.deep.equal([1, 2]);
    const reloaded = open('count-up', { persist: 'k' }, { storage });
    reloaded.act('add', 'host');
    expect(standing(reloaded)).to.deep.equal([1, 3]);
    reloaded.features.replay.watch(recordOf(reloaded));
    runFor(reloaded, 2);
    expect([reloaded.game.status, ...standing(reloaded)]).to.deep.equal(['over', 1, 3]);
  });
});

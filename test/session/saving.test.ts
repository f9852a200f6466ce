import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { createGame } from '../../src/logic/index.js';
import { cases, fakeStorage, open, recordOf, runFor, set, types } from './support.js';

let storage;
beforeEach(() => (storage = fakeStorage()));

const visit = (name, options) => open(name, { persist: 'k', ...options }, { storage });

for (const { name, options, other, play, finish } of cases) {
  describe(`a saved game of ${name}`, () => {
    const tab = (more) => visit(name, { ...options, ...more });

    it('is not written over by a tab that was left alone', () => {
      const first = play(tab());
      const idle = tab();
      play(first, 2);
      for (const closing of [first, idle]) closing.features.saving.save(closing.game);
      expect(recordOf(tab())).to.deep.equal(recordOf(first));
    });

    it('stays finished when a tab that was left alone closes', () => {
      const first = play(tab());
      const idle = tab();
      finish(first);
      idle.features.saving.save(idle.game);
      expect(tab().game.status).to.equal('ready');
    });

    it('is taken up by another tab before that tab goes on', () => {
      const first = play(tab());
      const second = play(tab());
      first.start('player');
      expect([first.game.status, recordOf(first)]).to.deep.equal(['playing', recordOf(second)]);
    });

    it('ends in one tab only', () => {
      const first = play(tab());
      const second = finish(tab());
      expect(() => play(first)).to.throw('over');
      expect(first.game.runner.result).to.deep.equal(second.game.runner.result);
      expect([...types(first), ...types(second)].filter((type) => type === 'game-over')).to.have.length(1);
    });

    it('is followed, with no event, by a tab that hears of it', () => {
      const [first, second] = [tab(), tab()];
      play(second, 2);
      first.features.storageChanged(false);
      expect([first.game.status, recordOf(first), first.heard]).to.deep.equal(['paused', recordOf(second), []]);
      first.reveal();
      expect(first.game.status).to.equal(first.game.pace === 'turns' ? 'playing' : 'paused');
    });

    it('stays with its key when the key changes', () => {
      const bobs = recordOf(play(tab({ persist: 'bob' }), 2));
      const shared = play(tab({ persist: 'ann' }));
      const anns = recordOf(shared);
      expect(recordOf(set(shared, { persist: 'bob' }))).to.deep.equal(bobs);
      play(shared);
      expect(recordOf(tab({ persist: 'bob' })).actions).to.have.length(3);
      expect(set(shared, { persist: 'cat' }).game.status).to.equal('ready');
      expect(recordOf(tab({ persist: 'ann' }))).to.deep.equal(anns);
    });

    it('takes the first key that it is given', () => {
      const session = set(play(tab({ persist: null })), { persist: 'k' });
      expect(recordOf(tab())).to.deep.equal(recordOf(session));
      expect(recordOf(session).actions).to.have.length(1);
    });

    it('is the one that was loaded, under its own options', () => {
      const record = recordOf(play(tab({ ...other, persist: null, seed: 'loaded' }), 2));
      const [[option, value]] = Object.entries(other);
      const session = play(tab());
      session.load(record);
      for (const each of [session, tab()])
        expect([recordOf(each), each.features.optionValue(option)]).to.deep.equal([record, value]);
      session.reset();
      expect(session.features.optionValue(option)).to.equal(session.game.runner.options[option]).and.not.equal(value);
    });

    it('shares its key with games under other options or another seed', () => {
      const setUps = [{}, other, { seed: 'another' }];
      const sessions = setUps.map((setUp) => play(tab(setUp), 2));
      const records = sessions.map(recordOf);
      expect(setUps.map((setUp) => recordOf(tab(setUp)))).to.deep.equal(records);
      sessions[0].reset();
      expect(tab().game.status).to.equal('ready');
      expect(setUps.slice(1).map((setUp) => recordOf(tab(setUp)))).to.deep.equal(records.slice(1));
    });

    it('is not deleted by the reset of an older copy', () => {
      const older = play(tab());
      const newer = play(tab());
      older.reset();
      expect(recordOf(tab())).to.deep.equal(recordOf(newer));
    });
  });
}

describe('saving', () => {
  it('plays a move on the newer save, so that no dice come twice', () => {
    const [first, second] = [1, 2].map(() => visit('dice-craps', { rolls: '2-2 1-2 6-6' }));
    for (const session of [first, second, first]) session.act('roll', 'player');
    expect(first.game.runner.state.history.map(({ dice }) => dice.join('-'))).to.deep.equal(['2-2', '1-2', '6-6']);
  });

  it("drops a computer's reply to a position that another tab has left behind", () => {
    let reply;
    const computer = (_, onMove) => ((reply = onMove), () => undefined);
    const first = open('wuzifei-board', { persist: 'k' }, { storage, display: { seats: { computer } } });
    first.act('a1-a2', 'player');
    visit('wuzifei-board').act('e5-e4', 'bot');
    reply('e5-e4');
    expect(first.game.runner.state.played).to.deep.equal(['a1-a2', 'e5-e4']);
  });

  it('keeps the saved game that takes the place of one begun before there was a key', () => {
    const saved = visit('count-up');
    saved.act('add', 'host');
    saved.hide('hidden');
    const late = set(open('count-up', { autostart: true }, { storage }), { persist: 'k' });
    late.resume('player');
    for (const each of [late, visit('count-up')]) expect(recordOf(each)).to.deep.equal(recordOf(saved));
  });

  it('forgets the game that a pick abandons, and keeps the pick', () => {
    const session = visit('wuzifei-board');
    session.act('a1-a2', 'player');
    session.pick({ level: 'easy' });
    const { game } = visit('wuzifei-board');
    expect([game.status, game.runner.options.level]).to.deep.equal(['ready', 'easy']);
    expect(visit('wuzifei-board', { level: 'hard' }).game.runner.options.level).to.equal('hard');
  });

  it('loses at most two seconds of a timed game that never paused', () => {
    const session = visit('tetris-well', { autostart: true });
    for (let round = 0; round < 30; round++) {
      runFor(session, 0.7);
      expect(session.game.runner.ticks - visit('tetris-well').game.runner.ticks).to.be.within(0, 120);
    }
  });

  it("goes on past a record's limit, and writes no more for a late move than for an early one", () => {
    const session = visit('count-up', { goal: 0 });
    const writtenDuring = (moves) => {
      storage.written = 0;
      for (let move = 0; move < moves; move++) session.act('add', 'host');
      return storage.written;
    };
    const early = writtenDuring(256);
    const long = { ...recordOf(session), actions: Array(199_900).fill([0, 'add']) };
    session.load(long);
    expect(writtenDuring(256)).to.be.below(1.1 * early);
    expect([recordOf(session), types(session).includes('game-error')]).to.deep.equal([null, false]);
    expect(visit('count-up', { goal: 0 }).game.runner.world.score).to.equal(2 * 200_156);
    session.reset();
    expect([...storage.items.keys()]).to.deep.equal(['arcade-elements:count-up:k']);
  });

  it('keeps the last whole save while storage is full, and goes on once there is room', () => {
    const session = visit('count-up', { goal: 0 });
    const add = (moves) => Array.from({ length: moves }, () => session.act('add', 'host'));
    const savedMoves = () => recordOf(visit('count-up', { goal: 0 })).actions.length;
    add(100);
    const { setItem } = storage;
    storage.setItem = () => expect.fail('Full');
    add(200);
    expect([savedMoves(), session.heard.filter(({ code }) => code).map(({ code }) => code)]).to.deep.equal([
      100,
      ['storage-unavailable'],
    ]);
    storage.setItem = setItem;
    add(1);
    expect(savedMoves()).to.equal(301);
  });

  it('reports a game with a page missing, and leaves the rest as it is', () => {
    const session = visit('count-up', { goal: 0 });
    session.load({ ...recordOf(session), actions: Array(300).fill([0, 'add']) });
    storage.removeItem([...storage.items.keys()].find((key) => key.endsWith(':0')));
    const before = [...storage.items];
    const later = visit('count-up', { goal: 0 });
    later.act('add', 'host');
    expect([later.heard[0].code, [...storage.items]]).to.deep.equal(['storage-damaged', before]);
  });

  it('keeps the 32 latest games of a page that changes its seed every day', () => {
    for (let day = 0; day < 40; day++) visit('count-up', { seed: `day ${day}` }).act('add', 'host');
    expect([7, 8].map((day) => visit('count-up', { seed: `day ${day}` }).game.status)).to.deep.equal([
      'ready',
      'paused',
    ]);
  });
});

describe('a store from the first release', () => {
  const { name, store } = JSON.parse(readFileSync('test/golden/store.json', 'utf8'));
  const golden = (options) => visit('dice-craps', { persist: 'golden', rounds: 1, ...options });

  it('gives its game to the element that it fits, and only once', () => {
    storage.setItem(name, JSON.stringify(store));
    golden({ rounds: 2 }).act('roll', 'host');
    expect(golden({ seed: 'other' }).game.status).to.equal('ready');
    for (const session of [golden(), golden()]) {
      expect([
        recordOf(session),
        session.features.config.choices.muted,
        session.features.saving.best.value,
      ]).to.deep.equal([store.saved, true, 150]);
    }
    golden().reset();
    expect(golden().game.status).to.equal('ready');
  });

  it("brings back Wuzifei with the visitor's picks", () => {
    const game = createGame('wuzifei-board', { level: 'easy' });
    game.act('a1-a2');
    storage.setItem('arcade-elements:wuzifei-board:k', JSON.stringify({ ...store, saved: game.record }));
    const session = visit('wuzifei-board');
    expect(recordOf(session)).to.deep.equal(game.record);
    session.restart();
    expect(session.game.runner.options.level).to.equal('easy');
  });
});

describe('a best', () => {
  const sprint = { columns: 4, lines: 1, queue: 'I' };
  function race(seconds) {
    const session = visit('tetris-well', { ...sprint, autostart: true });
    runFor(session, seconds);
    session.act('drop', 'player');
    return [session.features.saving.newBest === session.game, session.features.saving.best.value];
  }

  it('is the shortest time in a race', () => {
    expect([2, 3, 1].map(race)).to.deep.equal([
      [false, 2],
      [false, 2],
      [true, 1],
    ]);
  });

  it('keeps the score that was stored for a race, and shows it until there is a time', () => {
    const best = { '{"columns":4,"lines":1,"queue":"I","rules":"classic","target":0}': 99 };
    storage.setItem('arcade-elements:tetris-well:k', JSON.stringify({ format: 1, best, muted: false, saved: null }));
    expect(visit('tetris-well', sprint).features.saving.best).to.include({ name: 'score', value: 99 });
    expect(race(2)).to.deep.equal([false, 2]);
    expect(JSON.parse(storage.getItem('arcade-elements:tetris-well:k')).best).to.deep.equal(best);
  });

  it('does not exist in Wuzifei', () => {
    const session = visit('wuzifei-board');
    session.act('resign white', 'player');
    expect([session.game.runner.result.measure, session.features.saving.best]).to.deep.equal([null, undefined]);
  });
});

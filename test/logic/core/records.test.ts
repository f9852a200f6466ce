import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { ActionError, OptionError, RecordError, createGame, verify } from '../../../src/logic/index.js';
import { GOLDEN, readGolden } from '../../support/golden.mjs';

/** Every path to a value inside `value`. */
const pathsIn = (value) =>
  Object(value) === value
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

for (const name of Object.keys(GOLDEN)) {
  describe(`the golden record ${name}`, () => {
    const { record, result } = readGolden(name, readFileSync(`test/golden/${name}.json`, 'utf8'));

    it('gives its result', () => {
      expect(result).to.be.an('object');
      expect(verify(record, record.options)).to.deep.equal(result);
      expect(verify(record, { ...record.options, seed: record.seed })).to.deep.equal(result);
    });

    it('is what playing its actions records', () => {
      const game = createGame(record.game, { ...record.options, seed: record.seed });
      let now = 0;
      for (const [tick, action] of record.actions) {
        game.advance(tick - now);
        game.act(` ${action.toUpperCase()}\n`);
        now = tick;
      }
      game.advance(record.ticks - now);
      expect(game.record).to.deep.include({ seed: record.seed, actions: record.actions, ticks: record.ticks });
      expect(game.result).to.deep.equal(result);
    });

    it('refuses an action or time after its end', () => {
      const { actions, ticks } = record;
      expect(() => verify({ ...record, actions: [...actions, [ticks, actions[0][1]]] }, record.options)).to.throw(
        RecordError,
        `record.actions[${actions.length}]`,
      );
      expect(() => verify({ ...record, ticks: ticks + 1 }, record.options)).to.throw(RecordError, 'record.ticks');
    });

    it('throws nothing but RecordError, however it is mutated', () => {
      const paths = pathsIn(record);
      const place = fc.oneof(
        fc.constantFrom(...paths),
        fc.constantFrom(...paths.filter((path) => path[0] !== 'actions')),
      );
      const likely = fc.constantFrom(
        ...record.actions.map(([, action]) => action),
        '__proto__',
        'constructor',
        'modern',
        'casino',
        'juggle',
        'stone-match',
      );
      const value = fc.oneof(
        likely,
        fc.integer({ min: -2, max: 60 }),
        fc.double(),
        fc.anything({ withNullPrototype: true, withBigInt: true }),
      );
      const mutate = (changes) => {
        const copy = structuredClone(record);
        for (const [path, replacement] of changes) {
          const parent = path.slice(0, -1).reduce((node, key) => node?.[key], copy);
          if (Object(parent) === parent) parent[path.at(-1)] = replacement;
        }
        try {
          verify(copy, copy.options);
        } catch (error) {
          expect(error).to.be.instanceOf(RecordError);
          expect(error.message)
            .to.match(/^record/)
            .and.have.length.below(1500);
        }
      };
      fc.assert(fc.property(fc.array(fc.tuple(place, value), { minLength: 1, maxLength: 3 }), mutate), {
        seed: 8,
        numRuns: 300,
      });
    });
  });
}

describe('verify', () => {
  const game = createGame('dice-craps', { seed: 'monday', bankroll: 500 });
  game.act('roll');
  game.advance(5);
  game.act('roll');
  const { record } = game;

  it('gives null for an unfinished game', () => expect(verify(record, record.options)).to.equal(null));

  const faults = [
    ['record', 'text'],
    ['record.format', { ...record, format: 2 }],
    ['record.game', { ...record, game: 'chess' }],
    ['record.revision', { ...record, revision: 99 }],
    ['record.seed', { ...record, seed: 'x'.repeat(201) }],
    ['record.options', { ...record, options: { bankroll: -1 } }],
    ['record.options', { ...record, options: JSON.parse('{"__proto__": 1}') }],
    ['record.ticks', { ...record, ticks: 6 * 3600 * 60 + 1 }],
    ['record.actions.length', { ...record, actions: Array(200_001).fill([0, 'roll']) }],
    ['record.actions[1]', { ...record, actions: record.actions.toReversed() }],
    ['record.actions[0]', { ...record, actions: [[0, 'bet pass 501']] }],
  ];
  for (const [place, bad] of faults) {
    it(`names ${place}`, () =>
      expect(() => verify(bad, record.options))
        .to.throw(RecordError)
        .with.property('place', place));
  }

  it('expects the default options when it is given none', () => {
    const prepared = [
      createGame('dice-craps', { rolls: '3-4' }),
      createGame('tetris-well', { queue: 'IIII' }),
      createGame('wuzifei-board', { position: 'b4/5/5/wwww1/wwwww w' }),
    ];
    for (const { record: rigged } of prepared) {
      for (const none of [undefined, null]) expect(() => verify(rigged, none)).to.throw(RecordError, 'record.options.');
      expect(verify(rigged, rigged.options)).to.equal(null);
      expect(verify(createGame(rigged.game).record)).to.equal(null);
    }
  });

  it('holds a record to the expected options, where one left out is its default and a seed left out is any', () => {
    expect(verify(record, { bankroll: '500' })).to.equal(null);
    expect(() => verify(record, { seed: 'monday' })).to.throw(
      RecordError,
      'record.options.bankroll: is 500, but 100 was expected',
    );
    expect(() => verify(record, { bankroll: 500, seed: 'tuesday' })).to.throw(RecordError, 'record.seed');
    expect(() => verify(record, { rules: 'modern', lines: 40 })).to.throw(RecordError, 'record.game');
  });
});

describe('createGame', () => {
  it('draws a seed and reports it', () => {
    const game = createGame('stone-match');
    expect(createGame('stone-match').seed).not.to.equal(game.seed);
    expect(createGame('stone-match', { seed: game.seed }).state).to.deep.equal(game.state);
  });

  it('names what is wrong and what is allowed', () => {
    expect(() => createGame('chess')).to.throw(OptionError, /tetris-well.*"chess"/);
    expect(() => createGame('tetris-well', { colums: 9 })).to.throw(OptionError, /"colums".*columns/);
    expect(() => createGame('tetris-well', { columns: 41 })).to.throw(OptionError, /from 4 to 40, not 41/);
    expect(() => createGame('tetris-well').advance(-1)).to.throw(ActionError, '-1');
  });

  const spellings = [
    ['stone-match', 'classic', 'timeLimit', 90, ['90', ' 90s ', '90 S', '1:30', '1.5min', '\u00a0９０', '0:01:30']],
    ['dice-craps', 'classic', 'bankroll', 25000, ['25,000', '25.000', '25 000', '+25000', '25000.0', '2.5e4']],
    ['bounce-box', 'juggle', 'radius', 12, ['12px', '12 PX', '12\n']],
  ];
  for (const [game, rules, option, value, texts] of spellings) {
    it(`reads ${option} as people type it`, () => {
      for (const text of texts)
        expect(createGame(game, { rules, [option]: text }).record.options[option], text).to.equal(value);
    });
  }

  it('plays on with no record past six hours', () => {
    const game = createGame('dice-craps');
    game.advance(6 * 3600 * 60);
    expect(game.record.ticks).to.equal(1_296_000);
    game.advance(1);
    game.act('roll');
    expect(game.record).to.equal(null);
  });

  it('plays on with no record past 200,000 actions', () => {
    const game = createGame('tetris-well');
    for (let count = 0; count < 200_000; count++) game.act('left');
    expect(game.record.actions).to.have.length(200_000);
    game.act('right');
    expect([game.record, game.result]).to.deep.equal([null, null]);
  });
});

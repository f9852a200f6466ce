import { expect } from 'chai';
import { ActionError, OptionError, createGame } from '../../../src/logic/index.js';
import { classic, modern, pieceOf, repeated } from './support.js';

describe('tetris-well options', () => {
  it('switches the default win off when a limit is set', () => {
    const limits = (game) => ['target', 'lines', 'timeLimit'].map((name) => game.record.options[name]);
    expect(limits(classic())).to.deep.equal([600, 0, 0]);
    expect(limits(classic({ lines: 40 }))).to.deep.equal([0, 40, 0]);
    expect(limits(classic({ target: 0 }))).to.deep.equal([0, 0, 0]);
    expect(limits(classic({ timeLimit: 0 }))).to.deep.equal([600, 0, 0]);
    expect(limits(modern())).to.deep.equal([0, 150, 0]);
    expect(limits(modern({ timeLimit: '2:00' }))).to.deep.equal([0, 0, 120]);
    expect(limits(modern({ target: '10,000' }))).to.deep.equal([10_000, 0, 0]);
  });

  it('reads a puzzle as people type it', () => {
    const clean = modern({ board: 'T.../##.#', queue: 'TIO', piece: 'T 1 2 7' });
    expect(clean.state).to.deep.include({ columns: 4, board: ['##.#', 'T...'] });
    expect(pieceOf(clean)).to.equal('T 1 2 7');
    for (const board of ['\n  t...\n  ##.#\n', 't… / ##.# /', ['T...', '##.#'], 't . . ./# # . #']) {
      expect(modern({ board, queue: ' t, i o', piece: 't1, 2,  07' }).record).to.deep.equal(clean.record);
    }
    expect(modern({ board: '', queue: ' ', piece: '' }).record).to.deep.equal(modern().record);
  });

  const refusals = [
    [{ columns: 3 }, /columns .* 4 to 40, not 3/],
    [{ rows: 51 }, /rows .* 8 to 50, not 51/],
    [{ board: '##../#..' }, /rows of one length/],
    [{ board: '#x..' }, /IOTLJSZ, not "#x.."/],
    [{ board: '##..', columns: 10 }, /4 wide, but columns is 10/],
    [{ board: '#.../####' }, /gap in every row, not "####"/],
    [{ board: repeated('#...', 9), rows: 8, rules: 'classic' }, /9 high, but the well holds 8/],
    [{ board: repeated('.#..', 9), rows: 8 }, /where pieces enter/],
    [{ queue: 'TX' }, /queue .* not "TX"/],
    [{ piece: 'T 4 0 0' }, /turns \(0 to 3\)/],
    [{ piece: 'I 0 7 0' }, /10 by 20 well, not at "I 0 7 0"/],
    [{ piece: 'O 0 0 0', board: '#...' }, /empty cells/],
  ];
  for (const [options, message] of refusals) {
    it(`refuses ${JSON.stringify(options)}`, () => {
      expect(() => modern(options)).to.throw(OptionError, message);
    });
  }

  it('reads actions in any case, and names them when it refuses one', () => {
    const game = modern();
    game.act(' Left ');
    expect(() => game.act('up')).to.throw(ActionError, /left, right, down, drop, cw, ccw, flip, hold, not "up"/);
    expect(game.record.actions).to.deep.equal([[0, 'left']]);
  });
});

describe('what ranks a game of tetris-well', () => {
  function measureOf(options) {
    const game = createGame('tetris-well', { seed: 'test', columns: 4, ...options });
    game.advance(30);
    while (!game.result) game.act('drop');
    return [game.result.measure, game.score];
  }

  it('is the time in a race that was won, and nothing in one that was not', () => {
    expect(measureOf({ lines: 2, queue: 'II' })[0]).to.deep.equal({ name: 'seconds', value: 0.5, lowerIsBetter: true });
    expect(measureOf({ rules: 'modern', lines: 40 })[0]).to.equal(null);
  });

  it('is the score under default rules, and where points can win', () => {
    for (const options of [{}, { rules: 'modern' }, { lines: 40, target: 5000 }]) {
      const [measure, value] = measureOf(options);
      expect(measure).to.deep.equal({ name: 'score', value, lowerIsBetter: false });
    }
  });
});

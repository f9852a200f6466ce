import { expect } from 'chai';
import { OptionError, verify } from '../../../src/logic/index.js';
import { atLevel, playAlone, playMatch } from '../../support/matches.js';
import { classic, modern, pieceOf, play, playPiece, repeated } from './support.js';

const versus = (options = {}) => classic({ rules: 'versus', ...options });
const attacksOf = (events) => events.filter(({ type }) => type === 'line-clear').map(({ attack }) => attack);
const SHAFT = 'cw left left left left left drop';

/** Lets time pass until the computer has sent something. */
function untilAttacked(game) {
  while (!game.state.incoming) game.advance(1);
  return game.state.incoming;
}

describe('tetris-well, versus rules', () => {
  const floor = '#.########';
  const clears = [
    ['a single', 0, { board: `.#########/${floor}`, queue: 'I' }, SHAFT],
    ['a double', 1, { board: `${repeated('.#########', 2)}/${floor}`, queue: 'I' }, SHAFT],
    ['a triple', 2, { board: `${repeated('.#########', 3)}/${floor}`, queue: 'I' }, SHAFT],
    ['four lines', 4, { board: `${repeated('.#########', 4)}/${floor}`, queue: 'I' }, SHAFT],
    ['a mini single', 0, { board: '.#########', piece: 'T 0 0 1' }, 'cw drop'],
    ['a T-spin single', 2, { board: '#........./...######./#.########', piece: 'T 1 1 0' }, 'cw drop'],
    ['a T-spin double', 4, { board: '#........./...#######/#.########', piece: 'T 1 1 0' }, 'cw drop'],
    [
      'a T-spin triple',
      6,
      { board: '##......../#........./#.########/#..#######/#.########', piece: 'T 0 1 3' },
      'cw drop',
    ],
    ['a perfect clear', 10, { board: repeated('.#########', 4), queue: 'I' }, SHAFT],
  ];
  for (const [name, lines, puzzle, actions] of clears) {
    it(`sends ${lines} for ${name}`, () => {
      const game = versus(puzzle);
      expect(attacksOf(play(game, actions))).to.deep.equal([lines]);
      expect([game.state.attack, game.state.opponent.incoming]).to.deep.equal([lines, lines]);
    });
  }

  it('adds one for back-to-back', () => {
    const game = versus({ board: `${repeated('.#########', 8)}/${floor}`, queue: 'II' });
    expect(attacksOf(play(game, `${SHAFT} ${SHAFT}`))).to.deep.equal([4, 5]);
  });

  it('adds the combo table, counted from the first clear', () => {
    const game = versus({ board: `${repeated('###....###', 14)}/${floor}`, queue: 'I'.repeat(14) });
    expect(attacksOf(play(game, Array(14).fill('drop').join(' ')))).to.deep.equal([
      0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5,
    ]);
  });

  it('deals both sides the pieces of a modern game, whatever garbage rises', () => {
    const [game, alone] = [versus({ opponent: 2 }), modern()];
    const dealt = Array.from({ length: 7 }, () => [alone.state.piece.kind, alone.act('drop')][0]);
    const seen = [];
    for (; game.state.opponent.pieces < 7; game.advance(1))
      seen[game.state.opponent.pieces] = game.state.opponent.piece.kind;
    expect(seen).to.deep.equal(dealt);

    const [attacked, calm] = [versus({ opponent: 5 }), modern()];
    untilAttacked(attacked);
    attacked.advance(30);
    for (const each of [attacked, calm]) while (each.state.pieces < 4) each.act('drop');
    expect(attacked.state.garbageLeft).to.be.above(0);
    expect(attacked.state.next).to.deep.equal(calm.state.next);
  });

  it('holds lines for half a second, and then raises them under a piece that clears nothing, with one hole', () => {
    const game = versus({ opponent: 5 });
    const lines = untilAttacked(game);
    game.advance(29);
    game.act('drop');
    expect(game.state.garbageLeft).to.equal(0);
    game.advance(1);
    game.act('drop');
    const risen = game.state.board.slice(0, lines);
    expect([game.state.garbageLeft, new Set(risen).size]).to.deep.equal([lines, 1]);
    expect(risen[0]).to.match(/^#*\.#*$/);
  });

  it('cancels waiting lines before it sends any, and lets none rise after a clear', () => {
    const game = versus({ opponent: 5, board: `${repeated('.#########', 2)}/${floor}`, queue: 'I' });
    play(game, 'cw left left left left left');
    untilAttacked(game);
    game.advance(30);
    const { incoming, pieces } = game.state;
    game.act('drop');
    expect(pieces).to.equal(0);
    expect([game.state.incoming, game.state.garbageLeft, game.state.opponent.incoming]).to.deep.equal([
      incoming - 1,
      0,
      0,
    ]);
  });

  it('is won when the computer tops out, as verify proves against that opponent alone', () => {
    const { record, result } = playMatch(atLevel(4), 1, 'match');
    expect(result).to.include({ outcome: 'win', reason: 'opponent-top-out' });
    expect(result.measure).to.deep.equal({ name: 'seconds', value: result.stats.seconds, lowerIsBetter: true });
    expect(verify(record, { rules: 'versus', opponent: 1 })).to.deep.equal(result);
    expect(() => verify(record, { rules: 'versus', opponent: 5 })).to.throw('record.options.opponent');
    const options = { ...record.options, opponent: 5 };
    expect(() => verify({ ...record, options }, options)).to.throw('the game is over');
  });

  it('is lost by topping out, and drawn at a time limit', () => {
    const [lost, drawn] = [versus(), versus({ timeLimit: 5 })];
    while (!lost.result) lost.act('drop');
    drawn.advance(300);
    expect([lost, drawn].map(({ result }) => [result.outcome, result.reason, result.measure])).to.deep.equal([
      ['lose', 'top-out', null],
      ['draw', 'time', null],
    ]);
  });

  it('ends a match of equals within six minutes', () => {
    expect(playMatch(atLevel(5), 5, 'equals').result.stats.seconds).to.be.within(180, 360);
  });

  it('has a strongest opponent that attacks and spins', () => {
    const { attack, pieces, spins } = playAlone(5, 'alone', 300);
    expect([pieces, attack >= 150, spins >= 10]).to.deep.equal([300, true, true]);
  });

  const refusals = [
    [{ rules: 'versus', opponent: 6 }, 'opponent must be a whole number from 1 to 5'],
    [{ rules: 'modern', opponent: 3 }, 'unless the rules are versus'],
    [{ rules: 'versus', columns: 12 }, 'columns must be 10'],
    [{ rules: 'versus', lines: 40 }, 'lines must be left out'],
    [{ rules: 'versus', timeLimit: 601 }, 'at most 600'],
    [{ garbage: 5 }, 'unless the rules are modern'],
    [{ rules: 'modern', garbage: 19 }, 'at most 18, not 19'],
  ];
  for (const [options, cause] of refusals)
    it(`says: ${cause}`, () => expect(() => classic(options)).to.throw(OptionError, cause));
});

describe('tetris-well, garbage', () => {
  it('starts with rows of one hole each, never one above another', () => {
    const holes = modern({ garbage: 18 }).state.board.map((row) => /^#*\.#*$/.test(row) && row.indexOf('.'));
    expect(holes).to.have.length(18).and.not.include(false);
    expect(holes.filter((hole, y) => hole === holes[y + 1])).to.be.empty;
  });

  it('is won with its last row, and ranked by time', () => {
    const game = modern({ garbage: 10 });
    while (!game.result) {
      expect(game.state.garbageLeft)
        .to.equal(game.state.board.filter((row) => row.includes('#')).length)
        .and.above(0);
      game.advance(6);
      playPiece(game);
    }
    expect(game.result).to.deep.include({ outcome: 'win', reason: 'garbage' });
    expect(game.result.measure).to.deep.equal({ name: 'seconds', value: game.state.pieces / 10, lowerIsBetter: true });
    expect(game.state.board.join()).to.not.include('#');
  });
});

describe('tetris-well, flip', () => {
  const flipped = (options, start = modern) => {
    const game = start(options);
    game.act('flip');
    return pieceOf(game);
  };

  it('ends where two quarter turns do, in the open', () => {
    for (const piece of [...'IOTLJSZ'].flatMap((kind) => [0, 1, 2, 3].map((turns) => `${kind} ${turns} 3 8`))) {
      const game = modern({ piece });
      play(game, 'cw cw');
      expect(flipped({ piece })).to.equal(pieceOf(game));
    }
  });

  it('kicks off the floor and the walls', () => {
    expect(['T 0 3 0', 'T 1 0 5', 'T 3 8 5'].map((piece) => flipped({ piece }))).to.deep.equal([
      'T 2 3 0',
      'T 3 0 5',
      'T 1 8 5',
    ]);
  });

  it('does nothing where there is no room, or in classic', () => {
    expect(flipped({ piece: 'T 0 0 0', board: '#########./#.#######./...######.' })).to.equal('T 0 0 0');
    expect(flipped({ piece: 'T 0 3 8' }, classic)).to.equal('T 0 3 8');
  });
});

import { expect } from 'chai';
import { classic, pieceOf, play, playPiece, repeated, ticksToFall, ticksToLock } from './support.js';

describe('tetris-well, classic rules', () => {
  it('has a 20 by 25 well, one preview and no hold', () => {
    const game = classic();
    const before = game.state;
    expect(before).to.include({ columns: 20, rows: 25, target: 600, linesLeft: null, timeLeft: null, canHold: false });
    expect(before.next).to.have.length(1);
    game.act('hold');
    expect(game.state).to.deep.equal(before);
  });

  it('brings in the previewed piece at the middle, above the top', () => {
    const game = classic({ queue: 'O' });
    expect(pieceOf(game)).to.equal('O 0 9 25');
    const [next] = game.state.next;
    game.act('drop');
    expect(game.state.piece).to.include({ ...next, y: 25 });
  });

  it('deals five shapes equally often, mirrored or not, in any direction', () => {
    const counts = {};
    for (let seed = 0; seed < 5000; seed++) {
      const { kind, rotation } = classic({ seed: `deal ${seed}` }).state.piece;
      for (const key of [kind, rotation]) counts[key] = (counts[key] ?? 0) + 1;
    }
    for (const kind of 'OTI') expect(counts[kind], kind).to.be.closeTo(1000, 100);
    for (const kind of 'LJSZ') expect(counts[kind], kind).to.be.closeTo(500, 75);
    for (const rotation of '0123') expect(counts[rotation], rotation).to.be.closeTo(1250, 110);
  });

  describe('turning', () => {
    const turned = (piece, action, board?) => {
      const game = classic({ columns: 8, piece, board });
      game.act(action);
      return pieceOf(game);
    };

    it('goes about the centre, and four turns come back', () => {
      expect(turned('T 0 3 5', 'cw')).to.equal('T 1 4 4');
      expect(turned('T 0 3 5', 'ccw')).to.equal('T 3 3 4');
      for (const kind of 'IOTLJSZ') {
        const game = classic({ piece: `${kind} 0 5 5` });
        play(game, 'cw cw cw cw');
        expect(pieceOf(game)).to.equal(`${kind} 0 5 5`);
      }
    });

    it('is pushed back from either wall', () => {
      expect(turned('T 1 0 5', 'cw')).to.equal('T 2 0 5');
      expect(turned('I 1 0 5', 'cw')).to.equal('I 2 0 6');
      expect(turned('I 3 7 5', 'cw')).to.equal('I 0 4 7');
    });

    it('is refused by a brick or the floor, with no kick', () => {
      expect(turned('T 0 3 1', 'cw', '....#...')).to.equal('T 0 3 1');
      expect(turned('T 0 3 0', 'cw')).to.equal('T 0 3 0');
    });

    it('is refused for a line by bricks in the two corners that it sweeps, and by no others', () => {
      /** The line's box, with a mark on each cell where a lone brick refuses the turn. */
      const refusals = (piece, action) =>
        [3, 2, 1, 0].map((y) =>
          [2, 3, 4, 5]
            .map((x) => {
              if (piece === 'I 0 2 2' ? y === 2 : x === 4) return 'I';
              const board = ['#'.padStart(x + 1, '.').padEnd(8, '.'), ...Array(y).fill('........')].join('/');
              return turned(piece, action, board) === piece ? 'x' : '.';
            })
            .join(''),
        );
      expect(refusals('I 0 2 2', 'cw')).to.deep.equal(['xxx.', 'IIII', '..xx', '..xx']);
      expect(refusals('I 0 2 2', 'ccw')).to.deep.equal(['.xxx', 'IIII', 'xx..', 'xx..']);
      expect(refusals('I 1 4 0', 'cw')).to.deep.equal(['..Ix', '..Ix', 'xxIx', 'xxI.']);
    });
  });

  it('falls a row each 800 ms, 50 ms less each level, down to 100 ms', () => {
    expect([1, 2, 14, 15, 20].map((level) => ticksToFall(classic({ level })))).to.deep.equal([48, 45, 9, 6, 6]);
  });

  it('lets a landed piece slide until the next fall step, which moves do not put off', () => {
    const game = classic({ piece: 'O 0 5 1' });
    game.advance(48 + 40);
    play(game, 'left left down');
    expect(ticksToLock(game)).to.equal(8);
    expect(game.state.board[0]).to.equal('...OO...............');
  });

  it('scores a point for each brick cleared, and none for dropping', () => {
    const game = classic({ board: `..#................./${repeated('..##################', 2)}`, piece: 'O 0 0 9' });
    expect(play(game, 'down drop')).to.deep.equal([
      { type: 'line-clear', lines: 2, spin: 'none', combo: 0, backToBack: false, perfect: false, attack: 0 },
    ]);
    expect(game.state).to.deep.include({ score: 40, lines: 2, board: ['..#.................'] });
  });

  it('rises a level every five lines', () => {
    const game = classic({ columns: 4, queue: 'IIIII' });
    play(game, 'drop drop drop drop');
    expect(game.state.level).to.equal(1);
    expect(game.act('drop')).to.deep.include({ type: 'level-up', level: 2 });
    expect(ticksToFall(game)).to.equal(45);
  });

  it('is won at 600 points', () => {
    const game = classic();
    while (!game.result) playPiece(game);
    expect(game.result).to.include({ outcome: 'win', reason: 'target' });
    expect(game.score).to.be.within(600, 660);
  });

  it('is lost when one brick locks above the top, and not at the top row', () => {
    const dropOn = (height) => {
      const game = classic({ board: repeated('#...................', height), piece: 'O 0 0 25' });
      game.act('drop');
      return game.result;
    };
    expect(dropOn(23)).to.equal(null);
    expect(dropOn(24)).to.include({ outcome: 'lose', reason: 'top-out' });
  });

  it('loses nothing by full side columns', () => {
    const game = classic({ board: repeated('#..................#', 25) });
    play(game, 'drop drop');
    expect(game.result).to.equal(null);
  });
});

import { expect } from 'chai';
import { loadCases } from '../../support/cases.js';
import { modern, pieceOf, play, playPiece, repeated, ticksToFall, ticksToLock } from './support.js';

describe('tetris-well, modern rules', () => {
  it('turns and spins as three other engines do', async () => {
    const cases = loadCases('tetris-rotations');
    expect(cases).to.have.length(672);
    for (const [line, { options, action, piece, spin }] of cases.entries()) {
      const game = modern(options);
      game.act(action);
      expect([pieceOf(game), game.state.piece.spin], `line ${line + 1}`).to.deep.equal([piece, spin]);
    }
  });

  it('deals in bags of seven, and previews five', () => {
    const game = modern({ rows: 50 });
    const previewed = game.state.next.map(({ kind }) => kind).join('');
    let dealt = '';
    for (; dealt.length < 21; game.act('drop')) dealt += game.state.piece.kind;
    const bags = dealt.match(/.{7}/g);
    expect(dealt.slice(1, 6)).to.equal(previewed);
    expect(bags.map((bag) => [...bag].sort().join(''))).to.deep.equal(['IJLOSTZ', 'IJLOSTZ', 'IJLOSTZ']);
    expect(new Set(bags).size).to.equal(3);
  });

  it('holds once a piece, and gives the piece back unturned', () => {
    const game = modern({ queue: 'TIO' });
    play(game, 'cw left hold');
    expect(game.state).to.include({ hold: 'T', canHold: false });
    game.act('hold');
    expect(pieceOf(game)).to.equal('I 0 3 19');
    play(game, 'drop hold');
    expect([pieceOf(game), game.state.hold]).to.deep.equal(['T 0 3 19', 'O']);
  });

  it('falls along the gravity curve, up to level 20', () => {
    for (let level = 1; level <= 20; level++) {
      const game = modern({ level, rows: 50, piece: 'O 0 4 60' });
      const ticksPerRow = 60 * (0.8 - 0.007 * (level - 1)) ** (level - 1);
      const ticks = Math.ceil(20.5 * ticksPerRow);
      game.advance(ticks);
      expect(60 - game.state.piece.y, `level ${level}`).to.equal(Math.floor(ticks / ticksPerRow));
    }
  });

  it('keeps falling while a piece turns against a wall', () => {
    const game = modern({ piece: 'T 1 0 15' });
    for (let tick = 0; tick < 300; tick++) {
      play(game, 'ccw cw left');
      game.advance(1);
    }
    expect(pieceOf(game)).to.equal('T 1 0 10');
  });

  describe('lock delay', () => {
    const wiggle = (game, moves) => {
      for (let move = 0; move < moves; move++) {
        game.advance(20);
        game.act(move % 2 ? 'right' : 'left');
      }
    };

    it('is 500 ms from landing at every level', () => {
      for (let level = 1; level <= 20; level++) {
        const game = modern({ level, piece: 'O 0 4 1' });
        ticksToFall(game);
        expect(ticksToLock(game), `level ${level}`).to.equal(30);
      }
    });

    it('is renewed by fifteen moves, and not by a sixteenth', () => {
      const left = [15, 16].map((moves) => {
        const game = modern({ piece: 'O 0 4 0' });
        wiggle(game, moves);
        return ticksToLock(game);
      });
      expect(left).to.deep.equal([30, 10]);
    });

    it('is renewed by a turn, and not by a blocked move', () => {
      const left = ['cw', 'left', 'down'].map((action) => {
        const game = modern({ piece: 'O 0 0 0' });
        game.advance(20);
        game.act(action);
        return ticksToLock(game);
      });
      expect(left).to.deep.equal([30, 10, 10]);
    });

    it('counts afresh on a new lowest row, and not in the air', () => {
      const game = modern({ board: '#####.....', piece: 'O 0 4 2' });
      play(game, `${'left right '.repeat(10)}down`);
      wiggle(game, 14);
      play(game, 'right down');
      for (let move = 0; move < 15; move++) {
        game.advance(20);
        game.act(move % 2 ? 'left' : 'right');
      }
      expect([game.state.pieces, ticksToLock(game)]).to.deep.equal([0, 30]);
    });
  });

  describe('endings', () => {
    const tower = (row, height, options) => modern({ board: repeated(row, height), ...options });

    it('wins at 150 lines, rising a level every ten', () => {
      const game = modern();
      const levels = [];
      while (!game.result) levels.push(...playPiece(game).filter(({ type }) => type === 'level-up'));
      expect(game.result).to.include({ outcome: 'win', reason: 'lines' });
      expect(game.result.stats.lines).to.be.within(150, 153);
      expect(levels.map(({ level }) => level)).to.deep.equal([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]);
    });

    it('loses when a piece locks wholly above the top, but not partly', () => {
      const results = [19, 20].map((height) => {
        const game = tower('#.........', height, { piece: 'O 0 0 22' });
        game.act('drop');
        return game.result?.reason;
      });
      expect(results).to.deep.equal([undefined, 'top-out']);
    });

    it('loses when a new piece overlaps', () => {
      const game = tower('....#.....', 19, { queue: 'OT' });
      game.act('drop');
      expect(game.result).to.include({ outcome: 'lose', reason: 'top-out' });
    });

    it('loses on time with a goal, and merely ends without one', () => {
      const [sprint, timed] = [{ lines: 40 }, {}].map((goal) => modern({ timeLimit: '0:02', ...goal }));
      sprint.advance(119);
      expect(sprint.result).to.equal(null);
      sprint.advance(1);
      timed.act('drop');
      timed.advance(500);
      expect(sprint.result).to.include({ outcome: 'lose', reason: 'time' });
      expect(timed.result).to.include({ outcome: 'end', reason: 'time' });
      expect(timed.result.stats).to.deep.equal({ lines: 0, level: 1, pieces: 1, seconds: 2, piecesPerSecond: 0.5 });
    });

    it('merely ends at a top-out with no goal', () => {
      const game = modern({ lines: 0 });
      game.advance(100_000);
      expect(game.result).to.include({ outcome: 'end', reason: 'top-out' });
    });

    it('can reach a target by drop points', () => {
      const game = modern({ target: 2 });
      play(game, 'down down');
      expect(game.result).to.include({ outcome: 'win', reason: 'target', score: 2 });
    });
  });
});

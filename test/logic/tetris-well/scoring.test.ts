import { expect } from 'chai';
import { modern, play, repeated } from './support.js';

const SHAFT = '#########.';
const SPARE = '#.#.#.#.#.';

/** Lowers the piece to rest and locks it; gives its points, less those for the fall, and its `line-clear`. */
function settle(game, actions = '') {
  if (actions) play(game, actions);
  for (let row = 0; row < 25; row++) game.act('down');
  const before = game.score;
  const clear = game.act('drop').find(({ type }) => type === 'line-clear');
  return { points: game.score - before, ...clear };
}

/** From the spawn position, stands a line over the last column. */
const TO_SHAFT = 'cw right right right right';

describe('tetris-well, modern scoring', () => {
  for (const [lines, points] of [
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ]) {
    it(`gives ${points} for ${lines} lines, times the level`, () => {
      for (const level of [1, 7]) {
        const game = modern({ level, board: `${SPARE}/${repeated(SHAFT, lines)}`, queue: 'I' });
        expect(settle(game, TO_SHAFT)).to.include({ points: points * level, lines, spin: 'none', perfect: false });
      }
    });
  }

  const spins = [
    ['full', 0, 400, '#........./...######./#.#######.', 'T 1 1 0', 'cw'],
    ['full', 1, 800, '#........./...######./#.########', 'T 1 1 0', 'cw'],
    ['full', 2, 1200, '#........./...#######/#.########', 'T 1 1 0', 'cw'],
    ['full', 3, 1600, '##......../#........./#.########/#..#######/#.########', 'T 0 1 3', 'cw'],
    ['mini', 0, 100, '.########.', 'T 0 0 1', 'cw'],
    ['mini', 1, 200, '.#########', 'T 0 0 1', 'cw'],
    ['mini', 2, 400, '..#......./#........./#.########/#..#######/#...######', 'T 0 1 0', 'cw'],
  ];
  for (const [spin, lines, points, board, piece, turn] of spins) {
    it(`gives ${points} for a ${spin} spin with ${lines} lines`, () => {
      const game = modern({ board, piece });
      game.act(turn);
      expect(game.state.piece.spin).to.equal(spin);
      expect(settle(game).points).to.equal(points);
      expect(game.state.lines).to.equal(lines);
    });
  }

  it('counts no spin once the piece has moved after its turn', () => {
    const game = modern({ board: '.#########', piece: 'T 0 0 5' });
    expect(settle(game, 'cw left')).to.include({ points: 100, spin: 'none' });
  });

  it('adds half for back-to-back fours, across pieces that clear nothing', () => {
    const game = modern({ board: repeated(SHAFT, 9), queue: 'IOI' });
    expect(settle(game, TO_SHAFT)).to.include({ points: 800, backToBack: false });
    settle(game);
    expect(settle(game, TO_SHAFT)).to.include({ points: 1200, backToBack: true, combo: 0 });
  });

  it('chains a spin and a four', () => {
    const game = modern({
      board: `#........./...#######/#.########/${repeated(SHAFT, 5)}`,
      piece: 'T 1 1 5',
      queue: 'I',
    });
    settle(game, 'cw');
    expect(settle(game, TO_SHAFT)).to.include({ points: 1200 + 50, backToBack: true, combo: 1 });
  });

  it('breaks the chain with a plain clear', () => {
    const game = modern({
      board: `${repeated('.#########', 4)}/###....###/${repeated(SHAFT, 5)}`,
      piece: 'I 1 0 6',
      queue: 'II',
    });
    expect([settle(game).lines, settle(game).lines]).to.deep.equal([4, 1]);
    expect(settle(game, TO_SHAFT)).to.include({ points: 800 + 100, lines: 4, backToBack: false });
  });

  it('adds 50 for each step of a combo, until a piece clears nothing', () => {
    const game = modern({ level: 2, board: repeated('###....###', 6), queue: 'IIIOO' });
    expect([settle(game), settle(game), settle(game)].map(({ points }) => points)).to.deep.equal([200, 300, 400]);
    settle(game, 'left');
    expect(settle(game, 'right')).to.include({ points: 600, lines: 2, combo: 0 });
  });

  const perfects = [
    [1, 100 + 800, '###....###', 'I 0 3 0'],
    [2, 300 + 1200, repeated('####..####', 2), 'O 0 4 0'],
    [3, 500 + 1800, '####..####/####.#####/####.#####', 'J 1 4 0'],
    [4, 800 + 2000, repeated(SHAFT, 4), 'I 1 9 0'],
  ];
  for (const [lines, points, board, piece] of perfects) {
    it(`gives ${points} for emptying the well with ${lines} lines`, () => {
      expect(settle(modern({ board, piece }))).to.include({ points, lines, perfect: true });
    });
  }

  it('adds 3,200 for emptying the well with back-to-back fours', () => {
    const game = modern({ board: repeated(SHAFT, 8), queue: 'II' });
    settle(game, TO_SHAFT);
    expect(settle(game, TO_SHAFT)).to.include({ points: 1200 + 50 + 3200, perfect: true });
  });

  it('multiplies by the level before the clear', () => {
    const game = modern({ board: repeated(SHAFT, 13), queue: 'III' });
    settle(game, TO_SHAFT);
    settle(game, TO_SHAFT);
    expect(settle(game, TO_SHAFT).points).to.equal(1200 + 100);
    expect(game.state.level).to.equal(2);
  });

  it('gives 1 a row for a soft drop and 2 for a hard drop, whatever the level', () => {
    const game = modern({ level: 5, piece: 'O 0 4 10' });
    play(game, 'down down down');
    expect(game.score).to.equal(3);
    game.act('drop');
    expect(game.score).to.equal(3 + 14);
  });
});

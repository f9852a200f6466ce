import { expect } from 'chai';
import { createGame } from '../../../src/logic/index.js';
import { levelsOf } from '../../support/levels-of.js';
import { winsOf } from './search.js';
import { modern, play } from './support.js';

const SINK = Array(12).fill('down').join(' ');
const LEFT = 'left left left left left';
const RIGHT = 'right right right right right';

/** By label: the actions, and what the last clear must be. */
const ANSWERS = {
  'A first line': [`${LEFT} drop`, { lines: 1 }],
  'Turn it': [`cw ${RIGHT} drop`, { lines: 3 }],
  'Turn back': [`ccw ${LEFT} drop`, { lines: 3 }],
  'Half turn': ['flip left drop', { lines: 2 }],
  'Four at once': [`cw ${RIGHT} drop`, { lines: 4 }],
  Hold: [`hold cw ${LEFT} drop`, { lines: 4 }],
  'Read the preview': [`cw ${RIGHT} left drop ccw ${RIGHT} left drop cw ${RIGHT} drop`, { lines: 4 }],
  Tuck: [`${SINK} left left drop drop`, { lines: 2 }],
  Combo: ['drop drop drop', { combo: 2 }],
  Dig: [`${RIGHT} drop cw ${LEFT} drop cw drop`, { lines: 1 }],
  'T-spin single': [`cw left ${SINK} cw drop`, { lines: 1, spin: 'full' }],
  'T-spin double': [`ccw right right ${SINK} ccw drop`, { lines: 2, spin: 'full' }],
  'Build the roof': [`left left drop cw ${SINK} cw drop`, { lines: 2, spin: 'full' }],
  'T-spin triple': [`${SINK} left left cw drop`, { lines: 3, spin: 'full' }],
  'Perfect clear': [`${RIGHT} drop ${RIGHT} left drop ccw ${RIGHT} drop cw ${RIGHT} left left drop`, { perfect: true }],
};

/** By label: the actions without which it cannot be won. */
const NEEDED = {
  'Turn it': ['cw', 'ccw'],
  'Turn back': ['ccw'],
  'Half turn': ['flip'],
  Hold: ['hold'],
  Tuck: ['down'],
};

/** By label: a way to clear lines that is not the lesson's, and how many it clears. */
const SHORT_CUTS = {
  'Turn back': [`cw cw cw ${LEFT} drop`, 3],
  'Half turn': ['cw cw left drop', 2],
  Tuck: ['drop drop', 1],
  'T-spin single': ['cw left drop', 1],
  'T-spin double': ['ccw right right drop', 1],
};

describe('the Tetris lessons', () => {
  const lessons = levelsOf('tetris-lessons');

  // A visitor's progress is kept under each label.
  it('are the fifteen that have answers', () => {
    expect(lessons.map(({ label }) => label))
      .to.deep.equal(Object.keys(ANSWERS))
      .and.have.length(15);
  });

  for (const { label, ...options } of lessons) {
    it(`${label} is won by its answer, and lost by dropping each piece at the right wall`, () => {
      const [actions, clear] = ANSWERS[label];
      const [game, careless] = [0, 1].map(() => createGame('tetris-well', { ...options, seed: 'lesson' }));
      expect(play(game, actions).at(-1)).to.include(clear);
      expect(game.result.outcome).to.equal('win');
      while (!careless.result) play(careless, `${RIGHT} drop`);
      expect(careless.result).to.include({ outcome: 'lose', reason: 'pieces' });
    });

    it(`${label} cannot be won without its move, whatever the seed`, () => {
      const open = () => createGame('tetris-well', { ...options, seed: 'another' });
      const { options: parsed } = open().record;
      // Hold reaches one piece past the limit.
      expect(parsed.queue).to.have.length(parsed.pieceLimit + 1);
      const wins = winsOf(parsed);
      expect(wins).not.to.be.empty;
      for (const actions of wins) {
        const game = open();
        const last = play(game, actions).at(-1);
        expect(game.result.outcome, actions).to.equal('win');
        // That one asks for its four lines, in any order.
        if (label !== 'Read the preview') expect(last, actions).to.include(ANSWERS[label][1]);
      }
      if (NEEDED[label]) expect(winsOf(parsed, NEEDED[label])).to.deep.equal([]);
    });

    if (!SHORT_CUTS[label]) continue;
    it(`${label} is lost by its short cut`, () => {
      const [actions, lines] = SHORT_CUTS[label];
      const game = createGame('tetris-well', { ...options, seed: 'lesson' });
      play(game, actions);
      expect([game.state.lines, game.result.outcome]).to.deep.equal([lines, 'lose']);
    });
  }
});

describe('the lesson option of tetris-well', () => {
  it('holds a win back until the move is made, also by a piece that clears nothing', () => {
    const game = modern({ lesson: ' Hold ', lines: 1, board: '###....###', queue: 'IOT' });
    play(game, 'drop');
    expect([game.state.lines, game.result]).to.deep.equal([1, null]);
    play(game, 'hold drop');
    expect(game.result).to.include({ outcome: 'win', reason: 'lines' });
  });

  it('holds back a target that drops alone have reached', () => {
    const game = modern({ lesson: 't-spin', target: 10, pieceLimit: 1 });
    play(game, 'drop');
    expect(game.score).to.be.above(10);
    expect(game.result).to.include({ outcome: 'lose', reason: 'pieces' });
  });

  it('takes no mini for a T-spin', () => {
    const game = modern({ lesson: 't-spin', lines: 1, pieceLimit: 1, board: '.#########', piece: 'T 0 0 1' });
    expect(play(game, 'cw drop').at(-1)).to.include({ spin: 'mini', lines: 1 });
    expect(game.result.outcome).to.equal('lose');
  });

  it('is refused under other rules or another name, and left out of other records', () => {
    expect(() => modern({ rules: 'classic', lesson: 'hold' })).to.throw(/lesson must be left out unless/);
    expect(() => modern({ lesson: 'spin' })).to.throw(/lesson .*t-spin.*not "spin"/);
    expect(modern().record.options).not.to.have.property('lesson');
  });
});

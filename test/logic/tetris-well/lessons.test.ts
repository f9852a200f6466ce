import { expect } from 'chai';
import { createGame } from '../../../src/logic/index.js';
import { levelsOf } from '../../support/levels-of.js';
import { play } from './support.js';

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

describe('the Tetris lessons', () => {
  const lessons = levelsOf('tetris-lessons');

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
  }
});

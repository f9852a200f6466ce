import { expect } from 'chai';
import { createGame } from '../../../src/logic/index.js';
import { levelsOf } from '../../support/levels-of.js';

/** What each lesson's text says to do. A word other than `roll` is a bet of the opening chip. */
const ANSWERS = {
  'A natural': 'pass roll',
  'The point': 'pass roll roll roll roll',
  Craps: 'dont-pass roll',
  'Seven out': 'dont-pass roll roll roll',
  Odds: 'pass roll pass-odds roll roll',
  Come: 'roll come roll roll',
  'Come odds': 'roll come roll come-odds-10 roll',
  'Place a number': 'roll place-6 roll roll',
  'The field': 'roll field roll',
  'The hard way': 'roll hard-8 roll',
};

describe('the craps lessons', () => {
  for (const { label, ...options } of levelsOf('craps-lessons')) {
    it(`${label} is won as its text says, on its scripted dice, and not by rolling alone`, () => {
      const [game, idle] = [0, 1].map(() => createGame('dice-craps', options));
      for (const word of ANSWERS[label].split(' ')) game.act(word === 'roll' ? word : `bet ${word} 10`);
      while (!idle.result) idle.act('roll');
      expect([game.result.outcome, idle.result.outcome]).to.deep.equal(['win', 'draw']);
      expect(idle.state.rolls).to.equal(options.rolls.split(' ').length);
    });
  }
});

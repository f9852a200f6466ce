import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { chooseAction } from '../../../src/logic/dice-craps/index.js';
import { OptionError, createGame, verify } from '../../../src/logic/index.js';
import { levelsOf } from '../../support/levels-of.js';

const RACK = [1, 5, 10, 25];

/**
 * What each lesson's text says to do, the score that it leaves with chips of 10, and wrong ways, each with the bet that
 * it misses at its last step. A word other than `roll` is a bet, and `-name` takes one down.
 */
const LESSONS = {
  'A natural': ['pass roll', 110, { 'dont-pass roll': 'pass', 'eleven roll': 'pass', 'pass -pass roll': 'pass' }],
  'The point': ['pass roll roll roll roll', 110, { 'place-6 roll': 'pass', 'dont-pass roll': 'pass' }],
  Craps: ['dont-pass roll', 110, { 'pass roll': 'dont-pass', 'any-craps roll': 'dont-pass' }],
  'Seven out': [
    'dont-pass roll roll roll',
    110,
    { 'pass roll': 'dont-pass', 'any-seven roll': 'dont-pass', 'dont-pass roll -dont-pass': 'dont-pass' },
  ],
  Odds: [
    'pass roll pass-odds roll roll',
    130,
    {
      'pass roll roll': 'pass-odds',
      'pass pass pass roll roll': 'pass-odds',
      'pass roll place-4 roll': 'pass-odds',
      'pass roll pass-odds roll -pass-odds roll': 'pass-odds',
    },
  ],
  Come: [
    'roll come roll roll',
    110,
    { 'pass roll roll': 'come', 'roll dont-come roll': 'come', 'roll place-9 roll': 'come' },
  ],
  'Come odds': [
    'roll come roll come-odds-10 roll',
    130,
    {
      'roll come roll roll': 'come-odds-10',
      'roll come roll place-10 roll': 'come-odds-10',
      'roll come roll come roll': 'come-odds-10',
      'pass roll pass-odds roll': 'come',
    },
  ],
  'Place a number': [
    'roll place-6 roll roll roll',
    112,
    { 'roll place-8 roll': 'place-6', 'roll big-6 roll': 'place-6', 'roll place-6 roll -place-6 roll': 'place-6' },
  ],
  'The field': ['roll field roll', 120, { 'field roll roll': 'field', 'roll twelve roll': 'field' }],
  'The hard way': [
    'roll hard-8 roll',
    190,
    { 'roll hard-4 roll': 'hard-8', 'roll place-8 roll': 'hard-8', 'roll hop-4-4 roll': 'hard-8' },
  ],
};

function play(options, steps, chip = 10) {
  const game = createGame('dice-craps', options);
  for (const word of steps.split(' '))
    game.act(word === 'roll' ? word : word.startsWith('-') ? `take ${word.slice(1)}` : `bet ${word} ${chip}`);
  return game;
}

describe('the craps lessons', () => {
  const levels = levelsOf('craps-lessons');

  it('keep the labels that a visitor’s progress is stored under, and suit a mouse as well as a finger', () => {
    expect(levels.map(({ label }) => label)).to.deep.equal(Object.keys(LESSONS));
    expect(readFileSync('demo/craps-lessons.html', 'utf8')).not.to.match(/\b(tap|click)/i);
  });

  for (const { label, ...options } of levels) {
    const [answer, score, mistakes] = LESSONS[label];

    it(`${label} is passed as its text says, with any chip, on its last scripted roll`, () => {
      for (const chip of RACK) {
        const { result, state, record } = play(options, answer, chip);
        expect(result).to.include({ outcome: 'win', reason: 'lesson', measure: null });
        expect(state).to.deep.include({ rolls: options.rolls.split(' ').length, bets: {}, bankroll: result.score });
        expect(verify(record, options)).to.deep.equal(result);
      }
      expect(play(options, answer).score).to.equal(score);
    });

    it(`${label} is passed by the bot`, () => {
      const game = createGame('dice-craps', options);
      while (!game.result) game.act(chooseAction(game.state));
      expect(game.result).to.include({ outcome: 'win', score });
    });

    it(`${label} ends at the step that goes wrong, and names the bet`, () => {
      for (const [steps, bet] of Object.entries(mistakes)) {
        const { result, state } = play(options, steps);
        expect([result?.outcome, state.due], steps).to.deep.equal(['lose', [bet]]);
      }
    });

    it(`${label} is not passed by rolling alone, or by any other one bet before each roll`, () => {
      for (const other of ['', 'field', 'any-seven', 'place-6'].filter((name) => answer.split(' ')[1] !== name)) {
        const game = createGame('dice-craps', options);
        while (!game.result) {
          if (other) game.act(`bet ${other} 10`);
          game.act('roll');
        }
        expect(game.result, other).to.include({ outcome: 'lose', reason: 'bet-missed' });
      }
    });
  }
});

describe('the lesson option', () => {
  const lesson = (steps, rolls, more) => ({ rules: 'casino', lesson: steps, rolls, ...more });

  it('is read as people type it, and stays out of other games’ records', () => {
    const { record } = play(lesson(' Don’t–Pass, ROLL,field ', '2-2'), 'dont-pass');
    expect(record.options.lesson).to.equal('dont-pass roll field');
    const plain = play({ rules: 'casino' }, 'roll');
    expect([plain.record.options, plain.state].map((each) => 'lesson' in each || 'due' in each)).to.deep.equal([
      false,
      false,
    ]);
  });

  it('names what is wrong with it', () => {
    for (const [options, words] of [
      [lesson('pas'), 'names of bets'],
      [{ lesson: 'pass' }, 'casino'],
      [lesson('pass', '', { rounds: 1 }), 'rounds must be 0'],
      [lesson('pass', '', { target: 2000 }), 'target must be 0'],
    ])
      expect(() => createGame('dice-craps', options)).to.throw(OptionError, words);
  });

  it('throws no dice for a miss, and tells a bet that was never made from one that was taken down', () => {
    const options = lesson('roll dont-come', '2-2 4-5 3-4');
    expect(play(options, 'roll roll').result).to.deep.nested.include({ reason: 'bet-missed', 'stats.rolls': 1 });
    expect(play(options, 'roll dont-come roll -dont-come-9').result.reason).to.equal('bet-taken');
  });

  it('lets a bet be put back, and other bets be made beside it', () => {
    const { result } = play(lesson('place-6', '2-2 3-4'), 'place-6 field roll -place-6 place-6 roll');
    expect(result.reason).to.equal('lesson');
  });

  it('waits for every roll that it lists', () => {
    const game = play(lesson('field roll roll', '2-2 2-3'), 'field roll');
    expect(game.result).to.equal(null);
    game.act('roll');
    expect(game.result.reason).to.equal('lesson');
  });

  it('is not passed by cashing out ahead', () => {
    const game = play(lesson('field roll field', '2-2'), 'field roll');
    game.act('cash-out');
    expect(game.result).to.include({ outcome: 'lose', reason: 'cash-out', score: 1010 });
  });
});

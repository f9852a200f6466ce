import { expect } from 'chai';
import fc from 'fast-check';
import { chooseAction } from '../../../src/logic/dice-craps/index.js';
import { ActionError, verify } from '../../../src/logic/index.js';
import { BET_NAMES, POINTS, casino, classic, play } from './support.js';

const RUNS = { seed: 7, numRuns: 60 };

const name = fc.oneof(
  fc.constantFrom(...BET_NAMES, ...POINTS.map((number) => `dont-come-${number}`)),
  fc.constantFrom('pass', 'dont-pass', 'come', 'dont-come', 'pass-odds', 'dont-pass-odds'),
);
const action = fc.oneof(
  { weight: 3, arbitrary: fc.constant('roll') },
  {
    weight: 6,
    arbitrary: fc.tuple(name, fc.integer({ min: -2, max: 90 })).map(([bet, amount]) => `bet ${bet} ${amount}`),
  },
  { weight: 1, arbitrary: name.map((bet) => `take ${bet}`) },
);
const actions = fc.array(action, { minLength: 80, maxLength: 160 });
const options = fc.record({
  seed: fc.string(),
  rules: fc.constantFrom('casino', 'casino', 'classic'),
  bankroll: fc.integer({ min: 1, max: 5000 }),
});

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const chipsOf = ({ bankroll, bets }) => bankroll + sum(Object.values(bets));

function attempt(game, action) {
  try {
    game.act(action);
    return true;
  } catch (error) {
    if (error instanceof ActionError) return false;
    throw error;
  }
}

describe('dice-craps: properties', () => {
  it('makes and loses no chip except by payouts, and changes nothing on a refusal', () => {
    const property = fc.property(options, actions, (options, actions) => {
      const game = classic(options);
      for (const action of actions) {
        const before = game.state;
        const accepted = attempt(game, action);
        const after = game.state;
        if (!accepted) expect(JSON.stringify(after)).to.equal(JSON.stringify(before));
        const paid = accepted && action === 'roll' ? sum(after.settled.map(({ net }) => net)) : 0;
        expect(chipsOf(after))
          .to.equal(chipsOf(before) + paid)
          .and.to.equal(game.score);
        expect(
          [after.bankroll + 1, ...Object.values(after.bets)].every((chips) => Number.isInteger(chips) && chips > 0),
        ).to.equal(true);
      }
    });
    fc.assert(property, RUNS);
  });

  it('gives the same game for the same seed and actions', () => {
    const property = fc.property(options, actions, (options, actions) => {
      const [first, second] = [classic(options), classic(options)];
      for (const action of [...actions, 'cash-out']) if (attempt(first, action)) second.act(action);
      expect(second.state).to.deep.equal(first.state);
      expect(verify(JSON.parse(JSON.stringify(first.record)), options)).to.deep.equal(first.result);
    });
    fc.assert(property, RUNS);
  });

  it('lets the bot finish any game with legal actions', () => {
    const property = fc.property(options, fc.integer({ min: 1, max: 1000 }), (options, stake) => {
      const game = classic({ ...options, stake, rounds: 0 });
      for (let turn = 0; turn < 1000 && !game.result; turn++) game.act(chooseAction(game.state));
      expect(game.result).not.to.equal(null);
    });
    fc.assert(property, RUNS);
  });

  it('shares nothing between the game and what it hands out', () => {
    const game = play(casino({ rolls: '2-2' }), 'bet pass 10');
    game.act('roll')[0].dice[0] = 6;
    game.state.bets.pass = 999;
    game.state.history[0].dice[1] = 6;
    expect(game.state).to.deep.include({ dice: [2, 2], bets: { pass: 10 } });
  });
});

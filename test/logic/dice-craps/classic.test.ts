import { expect } from 'chai';
import { OptionError } from '../../../src/logic/index.js';
import { casino, classic, play, refusal } from './support.js';

describe('dice-craps: classic rules', () => {
  it('starts with 100 chips and no point', () => {
    expect(classic().state).to.deep.include({ bankroll: 100, point: null, dice: null, bets: {}, stake: 10 });
  });

  for (const [rolls, outcome, reason] of [
    ['3-4', 'win', 'natural'],
    ['5-6', 'win', 'natural'],
    ['1-1', 'lose', 'craps'],
    ['1-2', 'lose', 'craps'],
    ['6-6', 'lose', 'craps'],
    ['2-2 5-6 1-1 6-6 4-4 1-3', 'win', 'point-made'],
    ['2-2 4-4 4-4 5-5 3-4', 'lose', 'seven-out'],
  ]) {
    it(`decides ${rolls} as ${reason}`, () => {
      const game = classic({ rolls });
      const events = rolls.split(' ').flatMap(() => game.act('roll'));
      const bankroll = outcome === 'win' ? 110 : 90;
      expect(events.filter(({ type }) => type !== 'dice-roll')).to.deep.equal([
        { type: 'round-end', outcome, reason, bankroll },
      ]);
      expect(game.state).to.deep.include({ point: null, bets: {}, rounds: 1, wins: Number(outcome === 'win') });
    });
  }

  it('reports a roll with the point that it leaves', () => {
    const game = classic({ rolls: '2-4' });
    expect(game.act('roll')).to.deep.equal([{ type: 'dice-roll', dice: [2, 4], total: 6, point: 6 }]);
    expect(game.state).to.deep.include({ bankroll: 90, bets: { pass: 10 }, dice: [2, 4] });
    expect(game.score).to.equal(100);
  });

  it('repeats the last stake, then what is left, until the player is broke', () => {
    const game = play(classic({ rolls: '1-1 1-1 1-1' }), 'bet pass 15;bet pass 25;roll;roll');
    expect(game.state.bankroll).to.equal(20);
    expect(play(game, 'roll').result).to.include({ outcome: 'lose', reason: 'broke', score: 0 });
    expect(refusal(game, 'roll').code).to.equal('game-over');
  });

  it('is not broke while a stake is on the table', () => {
    expect(play(classic({ rolls: '2-2', stake: 100 }), 'roll').result).to.equal(null);
  });

  it('ends at the target, which comes before the last round', () => {
    expect(play(classic({ rolls: '3-4', target: 110, rounds: 1 }), 'roll').result).to.include({
      outcome: 'win',
      reason: 'target',
    });
  });

  it('judges the last round against the starting bankroll', () => {
    const results = ['3-4 3-4', '3-4 1-1', '1-1 1-1'].map(
      (rolls) => play(classic({ rolls, rounds: 2 }), 'roll;roll').result,
    );
    expect(results.map(({ outcome, reason }) => `${outcome} ${reason}`)).to.deep.equal([
      'win rounds',
      'draw rounds',
      'lose rounds',
    ]);
    expect(results[1].stats).to.deep.equal({ rolls: 2, rounds: 2, wins: 1, losses: 1, peak: 110, net: 0 });
  });

  it('cashes out only between rounds', () => {
    const game = play(classic({ rolls: '2-2 2-2' }), 'roll');
    expect(refusal(game, 'cash-out').code).to.equal('contract');
    expect(play(game, 'roll;bet pass 30;cash-out').result).to.include({
      outcome: 'win',
      reason: 'cash-out',
      score: 110,
    });
  });

  it('has no bet but pass', () => {
    expect(refusal(classic(), 'bet field 5').message).to.equal('A bet must be pass, not "field"');
  });

  it('hands over to the seed when the script runs out', () => {
    expect(play(casino({ rolls: '6-6' }), 'roll;roll').state.dice).to.deep.equal(play(casino(), 'roll').state.dice);
  });

  it('reads options as people type them', () => {
    const { options } = classic({
      rules: ' Casino',
      bankroll: '2,500',
      rolls: '3–4,\n 6 - 6',
      target: 'none',
      maxBet: 5,
    }).record;
    expect(options).to.deep.equal({
      rules: 'casino',
      bankroll: 2500,
      stake: 5,
      maxBet: 5,
      rounds: 0,
      target: 0,
      rolls: '3-4 6-6',
    });
  });

  for (const options of [
    { rolls: '3-7' },
    { rolls: '3 4' },
    { bankroll: 0 },
    { stake: 2.5 },
    { stake: 50, maxBet: 20 },
    { target: 100 },
  ]) {
    it(`refuses ${JSON.stringify(options)}`, () => {
      expect(() => classic(options)).to.throw(OptionError, Object.keys(options)[0]);
    });
  }
});

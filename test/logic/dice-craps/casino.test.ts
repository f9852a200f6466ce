import { expect } from 'chai';
import { loadCases } from '../../support/cases.js';
import { casino, play, refusal } from './support.js';

const results = (game) =>
  Object.fromEntries(game.state.settled.map(({ bet, result, net }) => [bet, `${result} ${net}`]));

describe('dice-craps: casino rules', () => {
  it('agrees with every recorded session, to the chip', async () => {
    const sessions = loadCases('craps-sessions');
    expect(sessions).not.to.be.empty;
    sessions.forEach(({ options, steps }, line) => {
      const game = casino(options);
      const bankrolls = steps.map(([action]) => [action, play(game, action).state.bankroll]);
      expect(bankrolls, `line ${line + 1}`).to.deep.equal(steps);
    });
  });

  it("returns come odds on a come-out 7, while don't-come odds work", () => {
    const game = casino({ rolls: '2-2 3-3 2-2 3-4' });
    play(game, 'roll;bet come 10;bet dont-come 10;roll;bet come-odds-6 50;bet dont-come-odds-6 60;roll;roll');
    expect(results(game)).to.deep.equal({
      'come-6': 'lose -10',
      'come-odds-6': 'push 0',
      'dont-come-6': 'win 10',
      'dont-come-odds-6': 'win 50',
    });
    expect(game.state).to.deep.include({ bets: {}, bankroll: 1050 });
  });

  it('pays a come bet and moves the next one to the same number', () => {
    const game = play(casino({ rolls: '2-2 3-3 3-3' }), 'roll;bet come 10;roll;bet come 25;roll');
    expect(game.state).to.deep.include({ bets: { 'come-6': 25 }, bankroll: 985 });
  });

  it('bars the 12', () => {
    const game = play(casino({ rolls: '6-6' }), 'bet dont-pass 10;roll');
    expect(game.state).to.deep.include({ bets: {}, bankroll: 1000, losses: 1 });
  });

  it('keeps place bets up after a win, and off once the point is made', () => {
    const game = play(casino({ rolls: '3-3 3-3 3-3' }), 'roll;bet place-6 12;roll');
    expect(results(game)).to.deep.equal({ 'place-6': 'win 14' });
    expect(results(play(game, 'roll'))).to.deep.equal({ 'place-6': 'off 0' });
    expect(game.state).to.deep.include({ bets: { 'place-6': 12 }, bankroll: 1002 });
  });

  for (const [bet, stake, dice, net, rounded] of [
    ['place-6', 10, '3-3', 11, true],
    ['place-6', 6, '3-3', 7, false],
    ['horn', 1, '1-1', 6, true],
    ['buy-4', 9, '1-3', 18, false],
    ['buy-4', 10, '1-3', 19, false],
    ['buy-4', 29, '1-3', 57, false],
    ['buy-4', 30, '1-3', 58, false],
    ['lay-4', 1, '3-4', 0, true],
    ['lay-4', 41, '3-4', 19, true],
  ]) {
    it(`pays ${net} for ${stake} on ${bet}`, () => {
      const game = play(casino({ rolls: `5-5 ${dice}` }), `roll;bet ${bet} ${stake};roll`);
      expect(game.state.settled).to.deep.equal([{ bet, stake, result: 'win', net, rounded }]);
    });
  }

  for (const [dice, limit] of Object.entries({ '2-2': 30, '2-3': 40, '3-3': 50, '4-4': 50, '4-5': 40, '5-5': 30 })) {
    it(`limits the odds after ${dice}, whatever max-bet is`, () => {
      const game = play(
        casino({ rolls: dice, maxBet: 10 }),
        `bet pass 10;bet dont-pass 10;roll;bet pass-odds ${limit};bet dont-pass-odds 60`,
      );
      expect(refusal(game, 'bet pass-odds 1').values).to.include({ limit });
      expect(refusal(game, 'bet dont-pass-odds 1').values).to.include({ limit: 60 });
    });
  }

  it("takes a don't bet down with its odds", () => {
    const game = play(
      casino({ rolls: '2-2 3-3' }),
      'bet dont-pass 10;roll;bet dont-pass-odds 20;bet dont-come 10;roll;bet dont-come-odds-6 30',
    );
    expect(play(game, 'take dont-pass;take dont-come-6').state).to.deep.include({ bets: {}, bankroll: 1000 });
  });

  it('counts the stakes on the table at the last round', () => {
    const game = play(casino({ rolls: '3-4', rounds: 1 }), 'bet place-6 600;roll');
    expect(game.result).to.include({ outcome: 'draw', reason: 'rounds', score: 1000 });
  });

  for (const [action, code] of Object.entries({
    'bet fire 5': 'unknown-bet',
    'bet constructor 5': 'unknown-bet',
    'bet place-7 5': 'unknown-bet',
    'bet hop-4-3 5': 'unknown-bet',
    'bet field -5': 'bad-amount',
    'bet field 0': 'bad-amount',
    'bet field 2.5': 'bad-amount',
    'bet field': 'bad-amount',
    'bet field 1001': 'over-limit',
    'bet field 981': 'over-bankroll',
    'bet pass 5': 'point-on',
    'bet dont-pass 5': 'point-on',
    'bet come-6 5': 'travels',
    'bet come-odds-8 5': 'no-base',
    'bet dont-pass-odds 5': 'no-base',
    'take pass': 'contract',
    'take come-6': 'contract',
    'cash-out': 'contract',
    'take field': 'no-bet',
    'take come 5': 'malformed',
    throw: 'malformed',
  })) {
    it(`refuses "${action}" as ${code}`, () => {
      expect(refusal(play(casino({ rolls: '2-2 3-3' }), 'bet pass 10;roll;bet come 10;roll'), action).code).to.equal(
        code,
      );
    });
  }

  it('keeps come bets and line odds closed on a come-out', () => {
    const game = play(casino(), 'bet pass 10');
    for (const name of ['come', 'dont-come', 'pass-odds'])
      expect(refusal(game, `bet ${name} 5`).code).to.equal('point-off');
  });

  it('reads actions as people type them', () => {
    const game = play(casino({ bankroll: 5000 }), ' BET  Don’t–Pass, 1,000 ;Take dont-pass;Cash out');
    expect(game.record.actions.map(([, action]) => action)).to.deep.equal([
      'bet dont-pass 1000',
      'take dont-pass',
      'cash-out',
    ]);
  });
});

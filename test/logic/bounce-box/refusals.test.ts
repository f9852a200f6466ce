import { expect } from 'chai';
import { ActionError, OptionError, createGame } from '../../../src/logic/index.js';

describe('bounce-box: refusals', () => {
  for (const [options, message] of [
    [{ balls: 62 }, /at most 61 at radius 20 in a 480 × 320 box.*not 62/],
    [{ radius: 161 }, /322 wide does not fit a 480 × 320 box.*160/],
    [{ boxWidth: 100, boxHeight: 100, radius: 25, balls: 2 }, /at most 1 .*beside the first ball/],
    [{ startPosition: '5 100' }, /from 20 20 to 460 300/],
    [{ velocity: '100' }, /two numbers/],
    [{ target: 5 }, /juggle/],
    [{ rules: 'juggle', balls: 2 }, /must be 1/],
    [{ rules: 'juggle', gravity: 0 }, /gravity/],
  ]) {
    it(`refuses ${JSON.stringify(options)} with the numbers`, () => {
      expect(() => createGame('bounce-box', options)).to.throw(OptionError, message);
    });
  }

  it('fills half of the box', () => {
    expect(createGame('bounce-box', { balls: 61 }).state.x).to.have.length(61);
  });

  for (const [rules, action, code] of [
    ['classic', 'fling 1 0 0', 'out-of-range'],
    ['classic', 'fling 0 10001 0', 'out-of-range'],
    ['classic', 'move 0 19 100', 'out-of-range'],
    ['classic', 'move 0 100', 'malformed'],
    ['classic', 'fling 0 fast 0', 'malformed'],
    ['classic', 'kick 240 160', 'malformed'],
    ['juggle', 'kick 240.5 160', 'malformed'],
    ['juggle', 'fling 0 1 1', 'malformed'],
  ]) {
    it(`refuses "${action}" under ${rules}, and changes nothing`, () => {
      const game = createGame('bounce-box', { rules });
      const before = game.state;
      expect(() => game.act(action))
        .to.throw(ActionError)
        .with.property('code', code);
      expect(game.state).to.eql(before);
    });
  }

  it('reads options and actions as people type them', () => {
    const game = createGame('bounce-box', { startPosition: ' 100px, 50PX ', velocity: '(−30,40)', gravity: '9.8' });
    expect([...game.state.x, ...game.state.y, ...game.state.vx, game.state.gravity]).to.eql([100, 50, -30, 9.8]);
    game.act('  Fling 0, –5,  7 ');
    expect([...game.state.vx, ...game.state.vy]).to.eql([-5, 7]);
  });
});

describe('a comma in gravity', () => {
  const gravityOf = (gravity) => createGame('bounce-box', { rules: 'juggle', gravity }).record.options.gravity;

  it('parts thousands or two numbers, where only one reading makes sense', () => {
    expect(['1,000', '0,980', '1, 500', '50,980'].map(gravityOf)).to.deep.equal([
      [0, 1000],
      [0, 980],
      [1, 500],
      [50, 980],
    ]);
  });

  it('is refused with the reason where both do', () => {
    for (const text of ['1,500', '9,8']) expect(() => gravityOf(text)).to.throw('no comma inside one');
  });
});

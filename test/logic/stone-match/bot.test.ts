import { expect } from 'chai';
import { createGame } from '../../../src/logic/index.js';
import { chooseAction } from '../../../src/logic/stone-match/index.js';
import { ONE_FROM_HOME, boardWith } from './boards.js';

const choice = (stones, rules) => chooseAction(createGame('stone-match', { rules, position: boardWith(stones) }).state);

describe('the stone-match bot', () => {
  it('prefers three stones under the phone to five elsewhere', () => {
    expect(choice({ 'a8 b8 d8 e8 c7': '5', 'f2 g2 h3': '6' })).to.equal('h2-h3');
  });

  it('takes the most stones where the phone cannot fall', () => {
    expect(choice({ 'a8 b8 d8 e8 c7': '5', 'a2 b2 c3': '6' })).to.equal('c7-c8');
  });

  it('sets off a column stone under the phone', () => {
    expect(choice({ 'h4 h5 g6': '6', 'e1 g1': '5', h1: '5v' }, 'modern')).to.equal('e1-f1');
  });

  it('has no swap once the game is over', () => {
    const game = createGame('stone-match', { position: ONE_FROM_HOME });
    game.act(chooseAction(game.state));
    expect(game.result.reason).to.equal('delivered');
    expect(chooseAction(game.state)).to.equal(null);
  });

  it('delivers in a half to three quarters of modern games, at one swap in two seconds', () => {
    const results = Array.from({ length: 200 }, (_, seed) => {
      const game = createGame('stone-match', { rules: 'modern', seed });
      for (game.advance(120); !game.result; game.advance(120)) game.act(chooseAction(game.state));
      return game.result;
    });
    expect(results.filter(({ reason }) => reason === 'delivered').length).to.be.within(100, 150);
  });
});

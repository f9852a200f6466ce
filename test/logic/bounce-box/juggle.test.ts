import { expect } from 'chai';
import { chooseAction } from '../../../src/logic/bounce-box/index.js';
import { createGame, verify } from '../../../src/logic/index.js';

const juggle = (options = {}) => createGame('bounce-box', { rules: 'juggle', seed: 'juggle', ...options });

function playTo(score, game = juggle()) {
  while (game.score < score && !game.result) {
    const action = chooseAction(game.state);
    if (action) game.act(action);
    else game.advance(1);
  }
  return game;
}

function kicked(action) {
  const game = juggle();
  game.act(action);
  return game;
}

describe('bounce-box: juggle', () => {
  it('waits a moment, then drops a ball that nobody kicks', () => {
    const game = juggle();
    game.advance(60);
    expect(game.state.y[0]).to.equal(160);
    game.advance(600);
    expect(game.result).to.include({ outcome: 'end', reason: 'dropped', score: 0 });
    expect(game.state.y[0]).to.equal(292);
  });

  it('sends the ball away from the side that was struck, and harder from below', () => {
    const [left, right, below, above] = ['kick 220 160', 'kick 260 160', 'kick 240 180', 'kick 240 140'].map(
      (action) => kicked(action).state,
    );
    expect(left.vx[0]).to.be.above(0).and.to.equal(-right.vx[0]);
    expect(below.vy[0]).to.be.below(above.vy[0]);
    expect(above.vy[0]).to.be.below(0);
  });

  it('bends the flight of a spinning ball', () => {
    const game = kicked('kick 220 160');
    const [before] = game.state.vx;
    game.advance(10);
    expect(game.state.vx[0]).to.be.above(before + 1);
  });

  it('counts a miss, and a double tap once', () => {
    const game = kicked('kick 0 0');
    game.act('kick 240 160');
    game.act('kick 240 160');
    expect(game.state).to.include({ kicks: 1, misses: 2 });
  });

  it('grows harder, and adds a second ball', () => {
    const game = playTo(24);
    expect(game.state.gravity).to.be.above(juggle().state.gravity);
    expect(game.state.wind).not.to.equal(0);
    expect(game.state.x).to.have.length(1);
    expect(playTo(25, game).state.x).to.have.length(2);
  });

  it('is won at the target, with a record that verifies', () => {
    const game = playTo(Infinity, juggle({ target: 40 }));
    expect(game.result).to.include({ outcome: 'win', reason: 'target', score: 40 });
    expect(verify(JSON.parse(JSON.stringify(game.record)), { rules: 'juggle', target: 40 })).to.eql(game.result);
  });
});

describe('bounce-box: the classic bot', () => {
  it('flings a ball only once all are at rest', () => {
    const game = createGame('bounce-box', { seed: 'bot', balls: 5, gravity: 980, restitution: 0.3 });
    expect(chooseAction(game.state)).to.equal(null);
    game.advance(900);
    game.act(chooseAction(game.state));
    expect(game.advance(120)).not.to.eql([]);
  });
});

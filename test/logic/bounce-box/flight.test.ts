import { expect } from 'chai';
import fc from 'fast-check';
import { createGame } from '../../../src/logic/index.js';
import { allInside, energy } from './measures.js';

const toy = (options = {}) => createGame('bounce-box', { seed: 'flight', ...options });

function after(ticks, options) {
  const game = toy(options);
  game.advance(ticks);
  return game.state;
}

/** Where a straight flight ends up between two mirrors. */
function fold(distance, room) {
  const phase = ((distance % (2 * room)) + 2 * room) % (2 * room);
  return phase > room ? 2 * room - phase : phase;
}

describe('bounce-box: one ball', () => {
  it('starts in the middle at the default velocity, with no record', () => {
    const { state, record } = toy();
    expect([...state.x, ...state.y, ...state.vx, ...state.vy]).to.eql([240, 160, 180, 120]);
    expect(record).to.equal(null);
  });

  it('travels the rest of the tick after a wall, at the same speed', () => {
    const game = toy({ startPosition: '455 100', velocity: '600 0' });
    expect(game.advance(1)).to.eql([{ type: 'ball-bounce', count: 1, wall: 'right', bounces: 1 }]);
    expect(game.state.x[0]).to.be.closeTo(455, 1e-9);
    expect(game.state.vx[0]).to.equal(-600);
  });

  it('bounces off both walls of a corner in one event', () => {
    const game = toy({ startPosition: '25 25', velocity: '-600 -600' });
    expect(game.advance(1).map(({ count }) => count)).to.eql([2]);
    expect([...game.state.vx, ...game.state.vy, game.score]).to.eql([600, 600, 2]);
  });

  it('follows the mirrored straight line at any speed', () => {
    const speed = fc.integer({ min: -10_000, max: 10_000 });
    const property = fc.property(speed, speed, fc.integer({ min: 60, max: 900 }), (vx, vy, size) => {
      const { x, y } = after(200, { boxWidth: size, boxHeight: 70, velocity: [vx, vy] });
      expect(x[0]).to.be.closeTo(20 + fold(size / 2 - 20 + (vx * 200) / 60, size - 40), 1e-6);
      expect(y[0]).to.be.closeTo(20 + fold(15 + (vy * 200) / 60, 30), 1e-6);
    });
    fc.assert(property, { seed: 1 });
  });

  it('falls along a parabola, and keeps its energy through perfect bounces', () => {
    const options = { gravity: 200, velocity: '0 0' };
    expect(after(60, options).y[0]).to.be.closeTo(260, 1e-9);
    expect(energy(after(36_000, options)) / energy(after(0, options))).to.be.closeTo(1, 1e-9);
  });

  it('loses the given shares to a wall and to the air', () => {
    expect(after(1, { startPosition: '455 100', velocity: '600 60', restitution: 0.25 })).to.deep.include({
      vx: Float64Array.of(-150),
      vy: Float64Array.of(60),
    });
    expect(after(60, { velocity: '100 0', airDrag: 0.3 }).vx[0]).to.be.closeTo(70, 1e-9);
  });

  for (const [gravity, axis, place] of [
    ['980', 'y', 300],
    ['-980', 'y', 20],
    ['980 0', 'x', 460],
  ]) {
    it(`comes to rest under gravity ${gravity}, where it scores no more`, () => {
      const game = toy({ gravity, restitution: 0.6 });
      game.advance(900);
      expect([game.state.awake, game.state[axis][0]]).to.eql([0, place]);
      expect(game.advance(600)).to.eql([]);
    });
  }

  it('does not sleep at the top of a slow flight', () => {
    expect(after(3000, { gravity: 1, velocity: '0 -1', restitution: 0 }).y[0]).to.equal(300);
  });

  it('stays inside a box that it spans', () => {
    expect(allInside(after(100, { boxHeight: 50, radius: 25, gravity: 500 }))).to.equal(true);
  });

  it('ends at either limit', () => {
    const timed = toy({ timeLimit: '0:02' });
    timed.advance(1000);
    expect(timed.result).to.deep.include({
      outcome: 'end',
      reason: 'time',
      stats: { seconds: 2, bounces: 2, kicks: 0, misses: 0 },
    });
    const counted = toy({ bounceLimit: 7, balls: 50, velocity: '9000 0' });
    counted.advance(1000);
    expect(counted.result).to.include({ outcome: 'end', reason: 'bounces', score: 7 });
  });
});

describe('a ball that only the air slows', () => {
  for (const airDrag of [0.2, 0.6, 1]) {
    it(`falls asleep on the floor with an air drag of ${airDrag}`, () => {
      const game = createGame('bounce-box', { gravity: 980, airDrag });
      game.advance(60 * 60);
      expect([game.state.awake, game.state.y[0]]).to.deep.equal([0, 300]);
    });
  }
});

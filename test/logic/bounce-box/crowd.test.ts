import { expect } from 'chai';
import fc from 'fast-check';
import { createGame } from '../../../src/logic/index.js';
import { allInside, energy, overlaps } from './measures.js';

const toy = (options) => createGame('bounce-box', { seed: 'crowd', ...options });

function settled(options) {
  const game = toy({ gravity: 980, restitution: 0.5, ...options });
  game.advance(900);
  return game;
}

describe('bounce-box: many balls', () => {
  it('deals 20,000 apart from each other, at one speed', () => {
    const { state } = toy({ balls: 20_000, radius: 1, velocity: '30 40' });
    expect([state.x.length, overlaps(state).worst, allInside(state)]).to.eql([20_000, 0, true]);
    expect(state.vx.every((vx, ball) => Math.abs(Math.hypot(vx, state.vy[ball]) - 50) < 1e-9)).to.equal(true);
  });

  it('plays the same scene from the same seed alone', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) => settled({ seed, balls: 30 }).state);
    expect(again).to.eql(first);
    expect(other.x).not.to.eql(first.x);
  });

  for (const [gravity, tolerance] of [
    [0, 1e-9],
    [500, 1e-6],
  ]) {
    it(`keeps the energy of an elastic scene under gravity ${gravity}`, () => {
      const game = toy({ balls: 900, radius: 4, gravity });
      const before = energy(game.state);
      game.advance(600);
      expect(energy(game.state) / before).to.be.closeTo(1, tolerance);
    });
  }

  it('lets no flung ball through another, at any speed and in any scene', () => {
    const scenes = fc.record({
      balls: fc.constantFrom(2, 2500),
      gravity: fc.constantFrom(0, 1),
      restitution: fc.constantFrom(0.9, 1),
    });
    const property = fc.property(scenes, fc.integer({ min: 200, max: 10_000 }), fc.boolean(), (scene, speed, both) => {
      const game = toy({ boxWidth: 10_000, boxHeight: 10_000, radius: 2, velocity: '0 0', ...scene });
      const { x, y } = game.state;
      const lanes = Array.from({ length: 100 }, (_, index) => 50 + 97 * index);
      const lane = lanes.find((at) =>
        y.every((depth, ball) => Math.abs(depth - at) > 10 || Math.abs(x[ball] - 5000) > 700),
      );
      for (const action of [
        `move 0 4950 ${lane}`,
        `move 1 5050 ${lane}`,
        `fling 0 ${speed} 0`,
        `fling 1 ${both ? -speed : 0} 0`,
      ])
        game.act(action);
      game.advance(Math.ceil((60 * 100) / speed) + 1);
      expect(game.state.x[0]).to.be.below(game.state.x[1]);
      expect(game.state.vx[1]).to.be.above(speed * 0.85);
    });
    fc.assert(property, { seed: 2, numRuns: 120 });
  });

  it('keeps every ball inside, whatever the options', () => {
    const pair = fc.tuple(fc.integer({ min: -10_000, max: 10_000 }), fc.integer({ min: -10_000, max: 10_000 }));
    const share = fc.constantFrom(0, 0.3, 0.95, 1);
    const [balls, radius] = [60, 20].map((max) => fc.integer({ min: 1, max }));
    const options = fc.record({ balls, radius, velocity: pair, gravity: pair, restitution: share, airDrag: share });
    const property = fc.property(options, (given) => {
      const game = toy(given);
      for (let tick = 0; tick < 40; tick++) {
        game.advance(1);
        expect(allInside(game.state)).to.equal(true);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
  });

  it('settles a pile of 1,000 firmly, and wakes it only where it is touched', () => {
    const game = settled({ balls: 1000, radius: 4 });
    const { awake, x, y } = game.state;
    expect(awake).to.equal(0);
    expect(overlaps(game.state).mean).to.be.below(0.02);
    expect(overlaps(game.state).worst).to.be.below(0.11);

    const corner = Math.min(...y.filter((_, ball) => x[ball] < 60));
    game.act(`fling ${y.indexOf(corner)} 0 200`);
    game.advance(10);
    expect(game.state.awake).to.be.within(2, 500);
    expect(game.state.y.every((depth, ball) => x[ball] < 300 || depth === y[ball])).to.equal(true);
    game.advance(900);
    expect(game.state.awake).to.equal(0);
  });

  it('puts a deep pile to sleep, wedged balls included', () => {
    expect(
      settled({ seed: 'e', balls: 1000, radius: 5, boxWidth: 400, boxHeight: 800, gravity: 500 }).state.awake,
    ).to.equal(0);
  });

  it('drops a sleeping ball whose support is taken away', () => {
    const game = toy({ balls: 2, boxWidth: 50, boxHeight: 400, radius: 25, gravity: 980, restitution: 0 });
    game.advance(600);
    const lower = game.state.y.indexOf(375);
    game.act(`move ${lower} 25 25`);
    game.advance(600);
    expect(game.state.y[1 - lower]).to.be.closeTo(375, 0.01);
  });

  it('keeps a held ball in the hand, and shoves others with it', () => {
    const game = toy({ balls: 2, velocity: '0 0' });
    for (const action of ['move 0 100 100', 'move 1 200 100', 'hold 0 220 100']) game.act(action);
    game.advance(3);
    expect(game.state.held).to.equal(0);
    expect(game.state.x[0]).to.be.closeTo(220, 1e-6);
    game.act('fling 0 0 0');
    expect(game.state.held).to.equal(null);
    expect(game.state.vx[1]).not.to.equal(0);
  });
});

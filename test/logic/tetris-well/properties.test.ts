import { expect } from 'chai';
import fc from 'fast-check';
import { ActionError, verify } from '../../../src/logic/index.js';
import { planPiece } from '../../../src/logic/tetris-well/index.js';
import { classic, playPiece } from './support.js';

const options = fc.record({
  seed: fc.string(),
  rules: fc.constantFrom('classic', 'modern'),
  columns: fc.oneof(fc.integer({ min: 4, max: 6 }), fc.integer({ min: 4, max: 40 })),
  rows: fc.integer({ min: 8, max: 50 }),
  level: fc.integer({ min: 1, max: 20 }),
});
const step = fc.oneof(fc.constantFrom('left', 'right', 'down', 'drop', 'cw', 'ccw', 'hold', 'bot'), fc.nat(40));
const steps = fc.array(step, { minLength: 50, maxLength: 200 });

/** Plays random games, and calls `each` after every step and `atEnd` after the last. */
function forGames({ each = (game) => game, atEnd = (game) => game }) {
  const property = fc.property(options, steps, (chosen, script) => {
    const game = classic(chosen);
    for (const next of script) {
      if (game.result) break;
      if (typeof next === 'number') game.advance(next);
      else if (next === 'bot') playPiece(game);
      else game.act(next);
      each(game);
    }
    atEnd(game);
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
}

describe('tetris-well, in any game', () => {
  it('conserves bricks', () => {
    forGames({
      each({ state: { board, pieces, lines, columns } }) {
        expect(board.join('').replaceAll('.', '').length).to.equal(4 * pieces - columns * lines);
        expect(board.every((row) => row.length === columns)).to.equal(true);
      },
    });
  });

  it('replays from its record to the same state and result', () => {
    forGames({
      atEnd(game) {
        const record = JSON.parse(JSON.stringify(game.record));
        const again = classic({ ...record.options, seed: record.seed });
        let now = 0;
        for (const [tick, action] of record.actions) {
          again.advance(tick - now);
          again.act(action);
          now = tick;
        }
        again.advance(record.ticks - now);
        expect(again.state).to.deep.equal(game.state);
        expect(verify(record, record.options)).to.deep.equal(game.result);
      },
    });
  });

  it('is unchanged by a refused action, or by a host that edits its state', () => {
    forGames({
      atEnd(game) {
        const before = JSON.stringify([game.state, game.record]);
        const { board, piece, next } = game.state;
        board.push('#');
        piece.x++;
        next[0].rotation++;
        expect(() => game.act('sideways')).to.throw(ActionError);
        expect(JSON.stringify([game.state, game.record])).to.equal(before);
      },
    });
  });
});

describe('tetris-well bot', () => {
  for (const rules of ['classic', 'modern']) {
    it(`clears 300 lines under ${rules} rules`, () => {
      const game = classic({ rules, lines: 300 });
      while (!game.result) playPiece(game);
      expect(game.result.outcome).to.equal('win');
    });

    it(`wins under ${rules} rules when it is asked afresh for each action, with the clock running`, () => {
      const game = classic({ rules, lines: 30 });
      while (!game.result) {
        game.act(planPiece(game.state)[0]);
        game.advance(6);
      }
      expect(game.result.outcome).to.equal('win');
      expect(game.record.actions.length / game.state.pieces).to.be.below(9);
    });
  }
});

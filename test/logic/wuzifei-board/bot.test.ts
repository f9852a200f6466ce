import { expect } from 'chai';
import fc from 'fast-check';
import { ActionError, OptionError, createGame } from '../../../src/logic/index.js';
import { POINTS, legalMoves, maskOf, play } from '../../../src/logic/wuzifei-board/board.js';
import { evaluate } from '../../../src/logic/wuzifei-board/evaluation.js';
import { bestMove } from '../../../src/logic/wuzifei-board/index.js';
import { writePosition } from '../../../src/logic/wuzifei-board/notation.js';
import { learnPatterns, seen } from '../../../src/logic/wuzifei-board/patterns.js';
import { atLevel, playMatch, playOut } from '../../bench/wuzifei-board/match.js';
import { loadCases } from '../../support/cases.js';

const start = (position?) => createGame('wuzifei-board', { position });

const anyPosition = fc
  .tuple(fc.uniqueArray(fc.constantFrom(...POINTS), { minLength: 10, maxLength: 10 }), fc.integer({ min: 1, max: 9 }))
  .map(([points, owned]) => ({
    own: maskOf(points.slice(0, owned)),
    foe: maskOf(points.slice(owned)),
    turn: 'white' as const,
  }));

describe('Wuzifei engine', () => {
  it('sees the same landings and captures as the rules', () => {
    Array.from(learnPatterns());
    const property = fc.property(anyPosition, (position) => {
      const moves = legalMoves(position);
      expect(evaluate(position.own, position.foe)).to.satisfy(Number.isInteger);
      expect(seen.reach).to.equal(maskOf(moves.map(({ to }) => to)));
      expect(seen.captures).to.equal(maskOf(moves.filter(({ taken }) => taken).map(({ to }) => to)));
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it('plays a legal move at every level, and a win in one at full strength', () => {
    const property = fc.property(anyPosition, (position) => {
      const { state, result } = start(writePosition(position));
      fc.pre(!result);
      const best = bestMove(state.position, { timeMs: 0 });
      expect(state.moves).to.include.members([best, atLevel('easy')(state, 'a'), atLevel('medium')(state, 'a')]);
      const game = start(state.position);
      game.act(best);
      expect(game.result !== null).to.equal(
        legalMoves(position).some((move) => !legalMoves(play(position, move)).length),
      );
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });

  it('finds and finishes short forced wins', async () => {
    const wins = loadCases('wuzifei-solved').filter(({ plies }) => plies && plies <= 5);
    // A search stops once it has proved a win, so the allowance is never used up.
    const engine = ({ position, history }) => bestMove(position, { timeMs: 20_000, history });
    for (const { position, good } of wins) {
      expect(good, position).to.include(bestMove(position, { timeMs: 20_000 }));
      expect(playOut({ white: engine, black: engine }, { position }).result.stats.winner[0]).to.equal(position.at(-1));
    }
  });

  it('takes a draw by repetition when behind, and shuns it when ahead', () => {
    for (const [position, isBehind] of [
      ['bbbbb/bb3/5/5/www2 w', true],
      ['bbb2/5/5/ww3/wwwww w', false],
    ] as const) {
      const usual = bestMove(position, { timeMs: 0 });
      const move = isBehind ? start(position).state.moves.find((other) => other !== usual) : usual;
      const next = start(position).act(move)[0].position;
      // Only the occurrences of `next` matter, so another position stands in for the plies between them.
      const other = start().state.position;
      const chosen = bestMove(position, { timeMs: 0, history: [next, other, other, other, next, other, other] });
      expect(chosen === move).to.equal(isBehind);
    }
  });

  it('plays the same game from a seed, and varies its openings between seeds', () => {
    const players = { white: atLevel('medium'), black: atLevel('easy') };
    expect(playOut(players, { seed: 'a' }).record).to.deep.equal(playOut(players, { seed: 'a' }).record);
    const openings = [...'abcdefghij'].map((seed) => atLevel('medium')(start().state, seed));
    expect(new Set(openings).size).to.be.at.least(3);
  });

  it('is stronger at medium than at easy', () => {
    expect(playMatch(atLevel('medium'), atLevel('easy'), 20).wins).to.be.at.least(16);
  });

  it('refuses what it cannot answer', () => {
    const { position } = start().state;
    expect(() => bestMove('5/5 w')).to.throw(OptionError, 'position');
    expect(() => bestMove(position, { timeMs: -1 })).to.throw(OptionError, 'timeMs');
    expect(() => bestMove(position, { history: ['nonsense'] })).to.throw(OptionError, 'history');
    expect(() => bestMove('w3w/1www1/2w2/w1w2/w2w1 b')).to.throw(ActionError, 'no move');
  });
});

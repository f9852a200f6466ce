import { expect } from 'chai';
import { readGameOptions } from '../../../src/logic/core/game.js';
import { Runner } from '../../../src/logic/core/runner.js';
import { createGame } from '../../../src/logic/index.js';
import { hint } from '../../../src/logic/wuzifei-board/hint.js';
import { writeMove } from '../../../src/logic/wuzifei-board/notation.js';
import { isPuzzle } from '../../../src/logic/wuzifei-board/puzzle.js';
import { review } from '../../../src/logic/wuzifei-board/review.js';
import { rules } from '../../../src/logic/wuzifei-board/rules.js';
import { atLevel } from '../../bench/wuzifei-board/match.js';
import { levelsOf } from '../../support/levels-of.js';
import { outcomeOf, winningMoves } from './solver.js';

function finish(steps) {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** A game with these moves played, whoever's they are. */
function gameAfter(options, ...actions) {
  const game = new Runner(rules, readGameOptions(rules, options).options, 'puzzle');
  for (const action of actions) game.act(action);
  return game;
}

/** Plays to the end, with White following the hints against the computer. */
function followHints(game, onHint?) {
  const { level, plyLimit } = game.world.options;
  while (!game.result) {
    const advice = game.state.turn === 'white' && finish(hint(game.world));
    if (advice) onHint?.(advice);
    game.act(advice ? advice.move : atLevel(level, plyLimit)(game.state, game.seed));
  }
  return game;
}

describe('the Wuzifei puzzles', () => {
  const puzzles = levelsOf('wuzifei-puzzles');

  it('are thirty, and begin with one that any slide wins', () => {
    const [{ position }] = puzzles;
    expect(puzzles).to.have.length(30);
    expect(winningMoves(position, 1)).to.deep.equal(createGame('wuzifei-board', { position }).state.moves);
  });

  for (const { label, ...options } of puzzles.slice(1)) {
    const limit = Number(options.plyLimit ?? 0);
    const answersIn = ({ position, played }) => winningMoves(position, (limit || 1) - played.length, limit > 0);
    const { state: start } = gameAfter(options);

    it(`${label} has one answer, and its hints win against the computer`, () => {
      // An outright win may be reached from several sides, but on one point only.
      expect(new Set(answersIn(start).map((move) => (limit ? move : move.slice(3, 5)))).size).to.equal(1);
      const game = gameAfter(options);
      expect(isPuzzle(game.world.options)).to.equal(true);
      followHints(game, ({ move, isWinGone }) => {
        expect(answersIn(game.state)).to.include(move);
        expect(isWinGone).to.equal(false);
      });
      expect(game.result.outcome).to.equal('win');
      if (limit)
        expect(finish(review(game.world)).judgements).to.deep.equal(Array(game.state.played.length + 1).fill(1));
    });

    if (!limit) {
      it(`${label} is not won by another move, and its review gives an answer`, () => {
        const answers = answersIn(start);
        for (const wrong of start.moves.filter((move) => !answers.includes(move))) {
          const game = gameAfter(options, wrong);
          expect(game.result, wrong).to.equal(null);
          game.act('resign white');
          const { turning } = finish(review(game.world));
          expect(answers, wrong).to.include(turning && writeMove(turning.better));
        }
      });
      continue;
    }

    it(`${label} is failed by every other first move, for which the review gives the answer`, () => {
      const [answer] = answersIn(start);
      for (const wrong of start.moves.filter((move) => move !== answer)) {
        const game = gameAfter(options, wrong);
        followHints(game, ({ isWinGone }) => expect(isWinGone, wrong).to.equal(true));
        expect(game.result.outcome, wrong).to.not.equal('win');
        const { judgements, turning } = finish(review(game.world));
        expect([turning.ply, writeMove(turning.better)], wrong).to.deep.equal([0, answer]);
        const { history, position } = game.state;
        const later = [...history, position].slice(1).map((text, ply) => outcomeOf(text, limit - ply - 1));
        expect(
          judgements.map((judgement) => judgement + 0),
          wrong,
        ).to.deep.equal([1, ...later]);
      }
    });

    if (limit < 3) continue;

    it(`${label}, begun well and then spoiled, is reviewed at the second move`, () => {
      const begun = gameAfter(options, answersIn(start)[0]);
      begun.act(atLevel('hard', limit)(begun.state, 'puzzle'));
      const { moves, played } = begun.state;
      const answers = answersIn(begun.state);
      for (const wrong of moves.filter((move) => !answers.includes(move))) {
        const { turning } = finish(review(followHints(gameAfter(options, ...played, wrong)).world));
        expect(turning.ply, wrong).to.equal(2);
        expect(answers, wrong).to.include(writeMove(turning.better));
      }
    });
  }

  it('get a winning hint with a limit too far off to search every line', () => {
    const { position } = puzzles.find(({ label }) => label === 'The net');
    expect([finish(hint(gameAfter({ position, plyLimit: 7 }).world)).move]).to.deep.equal(winningMoves(position, 7));
  });

  it('are told from games', () => {
    const { position } = puzzles[5];
    for (const options of [{ plyLimit: 40 }, { position }, { position, plyLimit: 1, black: 'human' }])
      expect(isPuzzle(gameAfter(options).world.options), JSON.stringify(options)).to.equal(false);
  });
});

describe('wuzifei-board, endings by agreement and by limit', () => {
  const after = (options, ...actions) => {
    const game = createGame('wuzifei-board', options);
    for (const action of actions) game.act(action);
    return game.result && [game.result.outcome, game.result.reason];
  };
  const behind = 'bbbbb/b4/5/5/wwww1 w';

  it('gives the game to the side with more pieces at the limit, counting the plies that stand', () => {
    expect(after({ plyLimit: 2, position: behind }, 'a1-a2', 'undo', 'b1-b2')).to.equal(null);
    expect(after({ plyLimit: 2, position: behind }, 'a1-a2', 'e5-e4')).to.deep.equal(['lose', 'ply-limit']);
    expect(after({ plyLimit: 1 }, 'a1-a2')).to.deep.equal(['draw', 'ply-limit']);
  });

  it('is drawn by agreement, which a computer with more pieces refuses', () => {
    expect(after({}, 'Draw')).to.deep.equal(['draw', 'agreed']);
    expect(after({ position: behind, black: 'human' }, 'draw')).to.deep.equal(['draw', 'agreed']);
    expect(() => after({ position: behind }, 'draw'))
      .to.throw()
      .with.property('code', 'draw-declined');
  });
});

import { expect } from 'chai';
import { createGame } from '../../../src/logic/index.js';
import { canMove, countPoints, legalMoves, piecesOf, play } from '../../../src/logic/wuzifei-board/board.js';
import { readPosition, writeMove } from '../../../src/logic/wuzifei-board/notation.js';
import { atLevel } from '../../bench/wuzifei-board/match.js';
import { levelsOf } from '../../support/levels-of.js';

/** Whether White wins against every defence, with no engine involved. Without a limit, only an outright win counts. */
function whiteWins(position, plies, isLimited) {
  if (!canMove(position)) return position.turn === 'black';
  if (!plies) return isLimited && countPoints(piecesOf(position, 'white')) > 5;
  const moves = legalMoves(position).sort((first, second) => countPoints(second.taken) - countPoints(first.taken));
  return moves[position.turn === 'white' ? 'some' : 'every']((move) =>
    whiteWins(play(position, move), plies - 1, isLimited),
  );
}

const winningMoves = (text, plies, isLimited) => {
  const position = readPosition(text);
  return legalMoves(position).filter((move) => whiteWins(play(position, move), plies - 1, isLimited));
};

describe('the Wuzifei puzzles', () => {
  const puzzles = levelsOf('wuzifei-puzzles');

  it('are thirty, and begin with one that any slide wins', () => {
    const [{ position }] = puzzles;
    expect(puzzles).to.have.length(30);
    expect(winningMoves(position, 1, true)).to.deep.equal(legalMoves(readPosition(position)));
  });

  for (const { label, ...options } of puzzles.slice(1)) {
    it(`${label} has one answer, which wins against the computer`, () => {
      const limit = Number(options.plyLimit ?? 0);
      const answers = winningMoves(options.position, limit || 1, limit > 0);
      // An outright win may be reached from several sides, but on one point only.
      expect(new Set(answers.map((move) => (limit ? writeMove(move) : move.to))).size).to.equal(1);

      const game = createGame('wuzifei-board', options);
      while (!game.result) {
        const { position, played, turn } = game.state;
        const winning = () => writeMove(winningMoves(position, (limit || 1) - played.length, limit > 0)[0]);
        game.act(turn === 'white' ? winning() : atLevel('hard', limit)(game.state, 'puzzle'));
      }
      expect(game.result.outcome).to.equal('win');
    });
  }

  it('are lost or drawn by a wrong first move, since the computer sees the limit coming', () => {
    for (const { position, plyLimit } of puzzles.filter((puzzle) => puzzle.plyLimit === '3')) {
      const [answer] = winningMoves(position, 3, true).map(writeMove);
      for (const move of createGame('wuzifei-board', { position }).state.moves.filter((each) => each !== answer)) {
        const game = createGame('wuzifei-board', { position, plyLimit });
        game.act(move);
        game.act(atLevel('hard', 3)(game.state, 'puzzle'));
        expect(winningMoves(game.state.position, 1, true), `${position} ${move}`).to.be.empty;
      }
    }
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

import { expect } from 'chai';
import fc from 'fast-check';
import { ActionError, OptionError, createGame, verify } from '../../../src/logic/index.js';
import { legalMoves, play } from '../../../src/logic/wuzifei-board/board.js';
import { readPosition } from '../../../src/logic/wuzifei-board/notation.js';
import { loadCases } from '../../support/cases.js';

const start = (position?, options = {}) => createGame('wuzifei-board', { seed: 'test', position, ...options });
const after = (position, move) => start(position).act(move)[0].position;

function refusal(game, action) {
  const before = JSON.stringify([game.state, game.record]);
  try {
    game.act(action);
  } catch (error) {
    expect(error).to.be.instanceOf(ActionError);
    expect(JSON.stringify([game.state, game.record])).to.equal(before);
    return error;
  }
  return expect.fail(`${action} was accepted`);
}

function perft(position, depth) {
  const moves = legalMoves(position);
  return depth === 1 ? moves.length : moves.reduce((sum, move) => sum + perft(play(position, move), depth - 1), 0);
}

describe('Wuzifei rules', () => {
  it('agrees with a separate move generator on every case', async () => {
    for (const { position, moves, perft: counts } of loadCases('wuzifei-moves')) {
      const captures = start(position).state.moves.filter((move) => move.includes('x'));
      expect(Object.fromEntries(captures.map((move) => [move, after(position, move)])), position).to.deep.equal(moves);
      expect(start(position).state.moves, position).to.have.length(counts[0]);
      expect(
        [1, 2, 3].map((depth) => perft(readPosition(position), depth)),
        position,
      ).to.deep.equal(counts);
    }
  });

  it('reports a clamp and a lift', () => {
    const clamp = start('bbbb1/5/wb3/5/wwww1 w');
    expect(clamp.act('c1-c3')).to.deep.equal([
      { type: 'piece-move', move: 'c1-c3xb3', position: 'bbbb1/5/www2/5/ww1w1 b', side: 'white' },
      { type: 'piece-capture', kind: 'clamp', points: ['b3'], side: 'white' },
    ]);
    expect([clamp.score, clamp.state.pieces]).to.deep.equal([6, { white: 6, black: 4 }]);
    expect(start('1bbb1/5/1b1b1/5/wwwww w').act('c1-c3')[1]).to.deep.include({ kind: 'lift', points: ['b3', 'd3'] });
  });

  it('captures nothing where a fourth piece shares the line', () => {
    expect(start('bbb2/5/wb2b/5/wwww1 w').act('c1-c3')).to.have.length(1);
  });

  it('makes the player choose among captures', () => {
    const game = start('2bb1/1b3/wb3/3b1/wwww1 w');
    expect(refusal(game, 'c1-c3'))
      .to.include({ code: 'choose-capture' })
      .and.property('message')
      .that.includes('c1-c3xb3 or c1-c3xb4xd2');
    expect(refusal(game, 'c1-c3xb4').code).to.equal('no-capture');
    expect(game.act('c1-c3xd2xb4')[0].move).to.equal('c1-c3xb4xd2');
  });

  it('names the cause of each refusal', () => {
    const codes = {
      'a5-a4': 'no-piece',
      'a1-b3': 'no-path',
      'a1-a5': 'no-path',
      'b1-c2': 'no-path',
      'a1-a1': 'no-path',
      undo: 'no-undo',
    };
    for (const [action, code] of Object.entries(codes)) expect(refusal(start(), action).code, action).to.equal(code);
    for (const action of ['', 'a1', 'f1-f2', 'resign', 'a1-a2 now'])
      expect(refusal(start(), action).code, action).to.equal('malformed');
  });

  it('reads moves and positions as people type them', () => {
    for (const action of [' A1 – C3 ', 'a1c3', 'a1 c3', 'a1->c3', 'ａ１－ｃ３'])
      expect(start().act(action)[0].move).to.equal('a1-c3');
    for (const position of ['BBBBB / 5 / 5 / 5 / WWWWW  W', 'bbbbb\n.....\n.....\n.....\nwwwww\nwhite']) {
      expect(start(position).state.position).to.equal('bbbbb/5/5/5/wwwww w');
    }
    for (const position of ['bbbb1/5/5/5/wwwww w', 'bbbbb/5/5/wwwww w', 'bbbbb/6/4/5/wwwww w', 'bbbbb/5/5/5/wwwww']) {
      expect(() => start(position), position).to.throw(OptionError, 'ten pieces');
    }
  });

  it('ends when a side is captured or blocked', () => {
    const captured = start('wwww1/5/wb3/5/wwww1 w');
    captured.act('c1-c3');
    expect(captured.result).to.include({ outcome: 'win', reason: 'captured', score: 10 });
    const blocked = start('bw3/w4/4w/w3w/wwww1 w');
    blocked.act('b1-b4');
    expect(blocked.result).to.include({ outcome: 'win', reason: 'blocked', score: 9 });
    expect(refusal(blocked, 'undo').code).to.equal('game-over');
  });

  it('accepts a position that is lost already', () => {
    expect(start('w3w/1www1/2w2/w1w2/w2w1 b').result).to.include({ outcome: 'win', reason: 'captured' });
  });

  it('draws at the third occurrence, not counting moves taken back', () => {
    const game = start();
    const shuffle = ['a1-a2', 'a5-a4', 'a2-a1', 'a4-a5'];
    for (const action of [...shuffle, 'undo', 'a4-a5', 'undo', 'a4-a5', ...shuffle.slice(0, 3)]) game.act(action);
    expect(game.result).to.equal(null);
    game.act('a4-a5');
    expect(game.result).to.include({ outcome: 'draw', reason: 'repetition' });
    expect(game.result.stats).to.include({ winner: null, undos: 2, plies: 8 });
  });

  it('draws after 100 plies with no capture', () => {
    const game = start();
    while (!game.result) {
      const { moves, position, history } = game.state;
      const isFresh = (next) => !history.includes(next) && start(next).state.moves.length > 9;
      game.act(moves.find((move) => !move.includes('x') && isFresh(after(position, move))));
    }
    expect(game.result).to.include({ outcome: 'draw', reason: 'no-progress' });
    expect(game.result.stats.plies).to.equal(100);
  });

  it('speaks for the lone human, or else for White', () => {
    const outcome = (seats) => {
      const game = start('bbbbb/b4/5/5/wwww1 w', seats);
      game.act('resign white');
      return [game.result.outcome, game.result.score, game.result.reason];
    };
    expect(outcome({ white: 'remote', black: 'human' })).to.deep.equal(['win', 6, 'resigned']);
    expect(outcome({ black: 'human' })).to.deep.equal(['lose', 4, 'resigned']);
    expect(outcome({ white: 'remote' })).to.deep.equal(['lose', 4, 'resigned']);
  });

  it('lets nobody resign for the computer, in play or in a record', () => {
    for (const [action, seats] of [
      ['resign black', {}],
      [' Resign  White', { white: 'computer', black: 'human' }],
      ['resign black', { white: 'computer' }],
    ]) {
      const game = start(undefined, seats);
      expect(refusal(game, action).code).to.equal('computer-seat');
      expect(() => verify({ ...game.record, actions: [[0, action]] }, seats)).to.throw(/actions\[0\].*computer/);
    }
  });

  it('keeps ten pieces, undoes exactly, and replays any game from its record', () => {
    const property = fc.property(fc.array(fc.nat(), { maxLength: 80, size: 'max' }), (picks) => {
      const game = start();
      for (const pick of picks) {
        if (game.result) break;
        const before = game.state;
        game.act(before.moves[pick % before.moves.length]);
        expect(game.state.pieces.white + game.state.pieces.black).to.equal(10);
        if (game.result || pick % 5) continue;
        game.act('undo');
        expect(game.state).to.deep.equal(before);
      }
      if (!game.result) game.act('resign white');
      expect(verify(JSON.parse(JSON.stringify(game.record)))).to.deep.equal(game.result);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

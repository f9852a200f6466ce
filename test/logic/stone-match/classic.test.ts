import { expect } from 'chai';
import { ActionError, createGame } from '../../../src/logic/index.js';
import { loadCases } from '../../support/cases.js';
import { ONE_FROM_HOME, boardWith, columnsOf } from './boards.js';

const start = (options) => createGame('stone-match', { seed: 'classic', ...options });
const THREE = boardWith({ 'a1 b1 d1': '5', 'f5 g5 g6 h4': '6' });

function playUntil(game, isDone) {
  while (!isDone() && !game.result) game.act(game.state.swaps[0]);
}

describe('stone-match, classic rules', () => {
  it('refuses a swap as off the board, although a larger board has just taken it', () => {
    const large = start({ columns: 12, rows: 12, kinds: 4 });
    for (const beyond of [/[i-l]/, /9|1\d/]) {
      const swap = large.state.swaps.find((each) => beyond.test(each));
      large.act(swap);
      expect(() => start().act(swap), swap)
        .to.throw(ActionError)
        .with.property('code', 'off-board');
    }
  });

  it('agrees with every independent case on the legal swaps and their first waves', async () => {
    const cases = loadCases('stone-swaps');
    expect(cases).to.have.length(100);
    for (const { options, swaps } of cases) {
      expect(start(options).state.swaps).to.have.members(Object.keys(swaps));
      for (const [swap, cells] of Object.entries(swaps))
        expect(start(options).act(swap)[0].cells.join(' '), swap).to.equal(cells);
    }
  });

  it('deals eight by eight in seven kinds, with the phone anywhere in the top row', () => {
    const states = Array.from({ length: 80 }, (_, seed) => start({ seed }).state);
    expect(new Set(states.map(({ phone }) => phone))).to.have.all.keys('a8', 'b8', 'c8', 'd8', 'e8', 'f8', 'g8', 'h8');
    expect(states[0].position)
      .to.match(/^([1-7P]{8}\/){7}[1-7]{8}$/)
      .and.include('7');
    expect(states[0]).to.include({ timeLeft: 60, movesLeft: null, goal: 30, rowsLeft: 7, cleared: 0 });
  });

  it('takes a swap in either order and as people type it', () => {
    for (const action of ['c1-d1', 'd1-c1', ' C1 – D1 ', 'c1 d1', 'c1,d1', 'c1d1']) {
      const game = start({ position: THREE });
      expect(game.act(action)[0]).to.deep.equal({
        type: 'stone-clear',
        cells: ['a1', 'b1', 'c1'],
        kinds: [5, 5, 5],
        cascade: 1,
        cleared: 3,
      });
      expect(game.record.actions).to.deep.equal([[0, 'c1-d1']]);
    }
  });

  it('refuses a bad swap with its cause, at no cost', () => {
    const game = start({ position: THREE, moves: 5 });
    const before = game.state;
    const refusals = {
      'a5-b5': 'no-match',
      'a1-b2': 'not-neighbours',
      'a1-a1': 'not-neighbours',
      'h1-i1': 'off-board',
      'a0-a1': 'off-board',
      'a8-a9': 'off-board',
      c3: 'malformed',
      '': 'malformed',
    };
    for (const [action, code] of Object.entries(refusals))
      expect(() => game.act(action), action)
        .to.throw(ActionError)
        .with.property('code', code);
    expect(game.state).to.deep.equal(before);
  });

  it('counts a stone where two runs cross once', () => {
    const [wave] = start({ position: boardWith({ 'a3 b3 c4 c5 d3': '5' }) }).act('c3-d3');
    expect(wave).to.deep.include({ cells: ['a3', 'b3', 'c3', 'c4', 'c5'], cleared: 5 });
  });

  it('lets stones fall, and pays ten a stone times the depth of the cascade', () => {
    const game = start({ position: boardWith({ 'a1 b1 d1': '5', 'c1 c2 e1': '6' }) });
    const waves = game.act('c1-d1').filter(({ type }) => type === 'stone-clear');
    expect(waves[1]).to.include({ cascade: 2 });
    expect(waves[1].cells).to.include.members(['c1', 'd1', 'e1']);
    expect(game.score).to.equal(waves.reduce((sum, { cells, cascade }) => sum + 10 * cells.length * cascade, 0));
  });

  it('swaps the phone only when the other stone then matches', () => {
    const game = start({ position: boardWith({ 'a4 b4 d4': '5', c4: 'P' }) });
    expect(() => game.act('c4-c5')).to.throw(ActionError);
    expect(game.act('c4-d4')[0].cells).to.deep.equal(['a4', 'b4', 'c4']);
    expect(game.state.phone).to.equal('d4');
  });

  it('wins at once on delivery, with 1,000 points and 50 for each whole second left', () => {
    const game = start({ position: ONE_FROM_HOME });
    game.advance(630);
    const waves = game.act('c1-d1');
    expect(game.result).to.include({ outcome: 'win', reason: 'delivered' });
    expect(game.score).to.equal(
      waves.reduce((sum, { cells, cascade }) => sum + 10 * cells.length * cascade, 1000 + 50 * 49),
    );
    expect(game.state).to.deep.include({ phone: 'c1', rowsLeft: 0, swaps: [], seconds: 10.5 });
  });

  it('delivers a phone that is swapped into the bottom row', () => {
    const game = start({ position: boardWith({ 'a2 b2 c1': '5', c2: 'P' }) });
    game.act('c1-c2');
    expect(game.result.reason).to.equal('delivered');
  });

  for (const [limit, options] of [
    ['time', { timeLimit: 1 }],
    ['moves', { moves: 1 }],
  ]) {
    it(`needs more than the goal when the ${limit} limit is reached`, () => {
      const finish = (goal) => {
        const game = start({ position: THREE, goal, ...options });
        game.act('c1-d1');
        game.advance(59);
        expect(game.result === null).to.equal(limit === 'time');
        game.advance(1);
        return game.result;
      };
      const { cleared } = finish(0).stats;
      expect(finish(cleared - 1)).to.include({ outcome: 'win', reason: 'stones' });
      expect(finish(cleared)).to.include({ outcome: 'lose', reason: limit });
      expect(finish(0)).to.include({ outcome: 'lose', reason: limit });
    });
  }

  it('wins as soon as the goal is beaten where there is no limit', () => {
    const game = start({ timeLimit: 0 });
    playUntil(game, () => game.state.cleared > 30);
    expect(game.result).to.include({ outcome: 'win', reason: 'stones' });
    expect(game.result.stats.cleared).to.be.above(30);
  });

  it('reshuffles a prepared board with no swap around the phone, keeping its stones', () => {
    const position = boardWith({ d5: 'P' });
    const { state } = start({ position });
    expect(state).to.include({ phone: 'd5', shuffles: 1 });
    expect(state.swaps).not.to.be.empty;
    expect(columnsOf(state.position).flat().sort()).to.deep.equal(columnsOf(position).flat().sort());
  });

  it('tells of a reshuffle during play', () => {
    const games = Array.from({ length: 40 }, (_, seed) => start({ columns: 5, rows: 5, seed }));
    for (const game of games) {
      const told = game.act(game.state.swaps[0]).filter(({ type }) => type === 'stone-shuffle');
      expect(told).to.deep.equal(game.state.shuffles ? [{ type: 'stone-shuffle', position: game.state.position }] : []);
    }
    expect(games.some(({ state }) => state.shuffles > 0)).to.equal(true);
  });
});

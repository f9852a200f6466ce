import { expect } from 'chai';
import { ActionError, createGame } from '../../../src/logic/index.js';
import { area, boardWith, stoneAt, union } from './boards.js';

const start = (stones, seed = 'modern') =>
  createGame('stone-match', { rules: 'modern', seed, position: boardWith(stones) });
const firstWave = (stones, swap) => start(stones).act(swap)[0].cells;

/** The board after a swap, under a seed whose new stones set off no second wave. */
function after(stones, swap) {
  for (let seed = 0; seed < 50; seed++) {
    const game = start(stones, seed);
    if (game.act(swap).length === 1) return game.state.position;
  }
  throw new Error('Every seed cascades');
}

const specialsIn = (position) => position.match(/\d[hvb]|\*/g) ?? [];

describe('stone-match, modern rules', () => {
  describe('leaves', () => {
    const prizes = [
      ['a column stone for four in a row, where the stone was moved', { 'a8 b8 d8 c7': '5' }, 'c7-c8', 'c8', '5v'],
      ['a row stone for four in a column', { 'a5 a6 a8 b7': '5' }, 'a7-b7', 'a5', '5h'],
      ['a bomb for an L', { 'a8 b8 d8 c7 c6': '5' }, 'c8-d8', 'c6', '5b'],
      ['a bomb for a T', { 'a7 c7 b8 b6 b5': '5' }, 'b7-b8', 'b5', '5b'],
      ['a prism for five', { 'a8 b8 d8 e8 c7': '5' }, 'c7-c8', 'c8', '*'],
    ];
    for (const [name, stones, swap, cell, stone] of prizes) {
      it(name, () => {
        const position = after(stones, swap);
        expect(stoneAt(position, cell)).to.equal(stone);
        expect(specialsIn(position)).to.deep.equal([stone]);
      });
    }

    it('only a prism for five that another run crosses', () => {
      expect(specialsIn(after({ 'a7 b7 d7 e7 c8 c6 c5': '5' }, 'c7-c8'))).to.deep.equal(['*']);
    });

    it('nothing for three', () => {
      expect(specialsIn(after({ 'a8 b8 d8': '5' }, 'c8-d8'))).to.be.empty;
    });
  });

  describe('takes', () => {
    const run = area('b4', 'd4');
    const withRun = (stones) => firstWave({ 'c4 e4': '5', ...stones }, 'd4-e4');

    it('a row with a row stone', () => expect(withRun({ b4: '5h' })).to.deep.equal(area('a4', 'h4')));
    it('a column with a column stone', () => expect(withRun({ b4: '5v' })).to.deep.equal(union(run, area('b1', 'b8'))));
    it('the cells around a bomb', () => expect(withRun({ b4: '5b' })).to.deep.equal(union(run, area('a3', 'c5'))));

    it('what the specials that it hits take', () => {
      const cells = withRun({ b4: '5h', g4: '6v', g1: '6b' });
      expect(cells).to.deep.equal(union(area('a4', 'h4'), area('g1', 'g8'), area('f1', 'h2')));
    });

    it('the kind that hit a prism', () => {
      expect(withRun({ b4: '5h', h4: '*', 'a1 g7': '5' })).to.deep.equal(union(area('a4', 'h4'), ['a1', 'g7']));
    });

    it('a whole kind with a prism that is swapped', () => {
      expect(firstWave({ d4: '*', 'e4 a1 g7': '5' }, 'd4-e4')).to.deep.equal(['a1', 'd4', 'e4', 'g7']);
    });
  });

  describe('combines', () => {
    const pair = (first, second, others = {}) => firstWave({ d4: first, e4: second, ...others }, 'd4-e4');

    it('two line stones into a cross', () =>
      expect(pair('5h', '6h')).to.deep.equal(union(area('a4', 'h4'), area('d1', 'd8'))));
    it('a line stone and a bomb into a wide cross', () =>
      expect(pair('5v', '6b')).to.deep.equal(union(area('a3', 'h5'), area('c1', 'e8'))));
    it('two bombs into a large one', () => expect(pair('5b', '6b')).to.deep.equal(area('b2', 'f6')));

    it('a prism and a special into one for each stone of that kind', () => {
      expect(pair('*', '5v', { a1: '5' })).to.deep.equal(union(area('a1', 'a8'), area('d1', 'd8'), ['e4']));
      expect(pair('5b', '*', { a1: '5' })).to.deep.equal(union(area('a1', 'b2'), area('d3', 'f5')));
    });

    it('two prisms into a clear board', () => {
      const game = start({ 'd4 e4': '*' });
      expect(game.act('d4-e4')[0].cells).to.deep.equal(area('a1', 'h8').slice(0, -1));
      expect(game.result.reason).to.equal('delivered');
    });
  });

  it('never harms the phone, nor swaps it with a special that matches nothing', () => {
    const game = start({ 'c4 e4': '5', b4: '5h', g4: 'P', g5: '*', h4: '6b' });
    for (const swap of ['g4-g5', 'g4-h4']) expect(() => game.act(swap)).to.throw(ActionError);
    expect(game.act('d4-e4')[0].cells).to.include('h4').and.not.include('g4');
    expect(game.state.position).to.include('P');
  });

  it('writes specials back as they were read, and lists their swaps', () => {
    const stones = { a1: '5h', b1: '6v', d4: '5b', h1: '*' };
    const { state } = start(stones);
    expect(state.position).to.equal(boardWith(stones));
    expect(state.swaps).to.have.members(['a1-b1', 'g1-h1', 'h1-h2']);
  });

  it('keeps specials through a reshuffle', () => {
    const { state } = start({ a1: '5h', d4: '6b' });
    expect(state.shuffles).to.equal(1);
    expect(specialsIn(state.position)).to.have.members(['5h', '6b']);
  });
});

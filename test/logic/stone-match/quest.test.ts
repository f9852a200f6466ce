import { expect } from 'chai';
import { Random } from '../../../src/logic/core/random.js';
import { OptionError, createGame, verify } from '../../../src/logic/index.js';
import { chooseAction } from '../../../src/logic/stone-match/index.js';
import { boardWith, columnsOf, nameOf, stoneAt } from './boards.js';

const quest = (options) => createGame('stone-match', { rules: 'quest', seed: 'quest', ...options });

/** An 8×8 layout with these marks on it by cell name. */
const layoutWith = (marks) => boardWith({ ...marks, z9: 'P' }).replace(/\d/g, '.');
const markAt = (layout, cell) => layout.split('/').at(-cell.slice(1))[cell.charCodeAt(0) - 97];
const gapsIn = (marks) =>
  Object.fromEntries(Object.entries(marks).flatMap(([cells, mark]) => (/[#%_]/.test(mark) ? [[cells, '_']] : [])));

/** Plays one swap on a prepared board with no token of its own, under a seed whose new stones set off nothing more. */
function played(stones, marks, swap, { waves = 1, ...options } = {}) {
  const position = boardWith({ ...stones, ...gapsIn(marks), z9: 'P' });
  for (let seed = 0; seed < 200; seed++) {
    const game = quest({ seed, position, layout: layoutWith(marks), goals: 'score 99999', ...options });
    if (game.act(swap).filter(({ type }) => type === 'stone-clear').length === waves) return game;
  }
  throw new Error('Every seed cascades');
}

function playOut(game) {
  while (!game.result) game.act(chooseAction(game.state));
  return game.result;
}

describe('stone-match, quest rules', () => {
  const row = { 'a8 b8 d8': '5' };
  const withScore = (goals) => ({ goals: `${goals}, score 99999` });

  it('is a plain 8×8 with no token, 25 swaps and a score to reach', () => {
    const { position, goals, movesLeft, timeLeft, phone } = quest().state;
    expect(position).to.match(/^([1-6]{8}\/){7}[1-6]{8}$/);
    expect([goals, movesLeft, timeLeft, phone]).to.deep.equal([
      [{ goal: 'score', needed: 5000, done: 0 }],
      25,
      null,
      '',
    ]);
  });

  it('asks by default for all that the layout holds', () => {
    expect(quest({ layout: '..P../.~=../...../#...%/.....' }).state.goals).to.deep.equal([
      { goal: 'frost', needed: 3, done: 0 },
      { goal: 'crates', needed: 2, done: 0 },
      { goal: 'tokens', needed: 1, done: 0 },
    ]);
  });

  it('counts the stones of one kind', () => {
    const { goals } = played(row, {}, 'c8-d8', withScore('stone-5 20, stone-1 20')).state;
    expect(goals.map(({ done }) => done)).to.deep.equal([3, 0, 30]);
  });

  it('takes one layer of frost from under each cleared stone', () => {
    const { layout, goals } = played(row, { a8: '~', b8: '=', 'a7 d8': '~' }, 'c8-d8', withScore('frost')).state;
    expect(['a8', 'b8', 'a7', 'd8'].map((cell) => markAt(layout, cell))).to.deep.equal(['.', '~', '~', '~']);
    expect(goals[0]).to.deep.equal({ goal: 'frost', needed: 5, done: 2 });
  });

  it('takes the frost from under a stone that becomes a special', () => {
    const { layout, position } = played({ 'a8 b8 d8 c7': '5' }, { c8: '~' }, 'c7-c8').state;
    expect([stoneAt(position, 'c8'), markAt(layout, 'c8')]).to.deep.equal(['5v', '.']);
  });

  it('hits each crate beside a match once, and fills the cell of one that breaks', () => {
    const marks = { 'a7 e8 d7': '#', b7: '%' };
    const { layout, position, goals } = played(row, marks, 'c8-d8', withScore('crates')).state;
    expect(['a7', 'b7', 'e8', 'd7'].map((cell) => markAt(layout, cell))).to.deep.equal(['.', '#', '#', '#']);
    expect(stoneAt(position, 'a7')).to.match(/\d/);
    expect(goals[0]).to.deep.equal({ goal: 'crates', needed: 4, done: 1 });
  });

  it('hits a crate with a special, across a hole, but not one that is only beside the blast', () => {
    const { layout } = played({ a8: '5h', 'b8 d8': '5' }, { f8: '_', h8: '#', g7: '#' }, 'c8-d8').state;
    expect(['f8', 'h8', 'g7'].map((cell) => markAt(layout, cell))).to.deep.equal(['_', '.', '#']);
  });

  it('lets stones fall past holes and crates', () => {
    const { position } = played({ 'a1 b1 d1': '5', 'a4 b4': '6' }, { 'a2 a3 b2': '_', b3: '#' }, 'c1-d1').state;
    expect(['a1', 'b1', 'a2', 'b3'].map((cell) => stoneAt(position, cell))).to.deep.equal(['6', '6', '_', '_']);
  });

  it('keeps the stone that lies on a crate at the foot of a column', () => {
    const { position } = played({ ...row, a2: '6' }, { a1: '#' }, 'c8-d8').state;
    expect(stoneAt(position, 'a2')).to.equal('6');
  });

  it('collects a token at the lowest cell of its column', () => {
    const { position, goals } = played(
      { 'a3 b3 d3': '5', 'a4 h8': 'P' },
      { 'a1 a2': '_' },
      'c3-d3',
      withScore('tokens'),
    ).state;
    expect(goals[0]).to.deep.equal({ goal: 'tokens', needed: 2, done: 1 });
    expect(position.match(/P/g)).to.have.length(1);
  });

  it('wins at once when the last goal is met, and gives stars by the score', () => {
    const win = (stars) => {
      const game = quest({ position: boardWith(row), goals: 'stone-5 3', moves: 5, stars });
      game.act('c8-d8');
      return game.result;
    };
    const { outcome, reason, score, stats } = win();
    expect([outcome, reason, stats.moves, stats.stars]).to.deep.equal(['win', 'goals', 1, 1]);
    expect(score).to.be.above(4 * 200);
    const thresholds = [
      [score + 1, score + 2],
      [score, score + 1],
      [1, score],
    ];
    expect(thresholds.map((stars) => win(stars).stats.stars)).to.deep.equal([1, 2, 3]);
  });

  it('loses with no star when a limit runs out', () => {
    const timed = quest({ timeLimit: 5 });
    timed.advance(300);
    const results = [playOut(quest({ moves: 2, goals: 'score 99999' })), timed.result];
    expect(results.map(({ outcome, reason, stats }) => [outcome, reason, stats.stars])).to.deep.equal([
      ['lose', 'moves', 0],
      ['lose', 'time', 0],
    ]);
  });

  it('pays for unused seconds', () => {
    const [quick, slow] = [0, 50].map((seconds) => {
      const game = quest({ position: boardWith(row), goals: 'stone-5 3', timeLimit: 60 });
      game.advance(seconds * 60);
      game.act('c8-d8');
      return game.score;
    });
    expect(quick).to.be.above(slow + 20 * 200);
  });

  it('pays more on average for a quicker win, and least for a loss', () => {
    const results = Array.from({ length: 150 }, (_, seed) => playOut(quest({ seed, goals: 'stone-1 30', moves: 22 })));
    const mean = (wanted) => {
      const scores = results.filter(wanted).map(({ score }) => score);
      return scores.reduce((sum, score) => sum + score) / scores.length;
    };
    const slow = mean(({ outcome, stats }) => outcome === 'win' && stats.moves > 16);
    expect(mean(({ stats }) => stats.moves <= 16)).to.be.above(slow);
    expect(mean(({ outcome }) => outcome === 'lose')).to.be.below(slow);
  });

  it('gives the kind of each cleared stone, under all rules', () => {
    const position = boardWith({ a8: '*', b8: '6', c3: '6' });
    for (const rules of ['modern', 'quest']) {
      const [{ cells, kinds }] = createGame('stone-match', { rules, position }).act('a8-b8');
      expect([cells, kinds]).to.deep.equal([
        ['a8', 'b8', 'c3'],
        [6, 0, 6],
      ]);
    }
  });

  it('keeps every open cell full, loses no token, and verifies, on random layouts', () => {
    const random = new Random('layouts');
    let games = 0;
    while (games < 120) {
      const [columns, rows] = [5 + random.below(8), 5 + random.below(8)];
      const line = (_, index) =>
        Array.from({ length: columns }, () => random.pick(index ? '.......~=#%__' : '.....P_')).join('');
      const options = {
        rules: 'quest',
        seed: games,
        kinds: 4 + random.below(4),
        moves: 12,
        layout: Array.from({ length: rows }, line).join('/'),
      };
      let game;
      try {
        game = createGame('stone-match', options);
      } catch (error) {
        expect(error.message).to.match(/room for a swap|each token above/);
        continue;
      }
      games++;
      while (!game.result) {
        game.act(random.pick(game.state.swaps));
        const { position, layout, goals } = game.state;
        const cells = columnsOf(position).flatMap((stones, column) =>
          stones.map((stone, row) => [stone, markAt(layout, nameOf(column, row))]),
        );
        expect(
          cells.filter(([stone, mark]) => (stone === '_') !== /[#%_]/.test(mark)),
          options.layout,
        ).to.deep.equal([]);
        const count = (text, pattern) => text.match(pattern)?.length ?? 0;
        const left = {
          tokens: count(position, /P/g),
          crates: count(layout, /[#%]/g),
          frost: count(layout, /~/g) + 2 * count(layout, /=/g),
        };
        for (const { goal, needed, done } of goals) if (goal in left) expect(needed - done, goal).to.equal(left[goal]);
      }
      expect(verify(JSON.parse(JSON.stringify(game.record)), options)).to.deep.equal(game.result);
    }
  });

  describe('reads, as people type them,', () => {
    const typed = {
      goals: [
        'stone-1 20, frost, score 5000',
        [
          'Stone-1 20 frost score 5,000',
          'stone 1: 20;\n FROST; score 5.000',
          'stone–1 x20，frost、score 5 000',
          'stone1 20, frost, score=5000,',
        ],
      ],
      stars: [
        [3000, 6000],
        ['3000 6000', '3,000, 6,000', '3000,6000', '3.000 / 6.000', '3 000 6 000', [3000, 6000]],
      ],
      layout: [
        '..P../.~.../...../...../.....',
        [
          '\r\n  ..p..\r\n  .~…\r\n\r\n.....\n.....\n.....\n',
          '..P.. .～... ..... ..... .....',
          '. . P . . / .~.../...../...../...../',
        ],
      ],
    };
    for (const [name, [clean, inputs]] of Object.entries(typed)) {
      it(name, () => {
        for (const input of inputs)
          expect(quest({ layout: typed.layout[0], [name]: input }).record.options[name], input).to.deep.equal(clean);
      });
    }
  });

  describe('names the cause of', () => {
    const plain = '...../...../...../...../.....';
    const faults = [
      [{ layout: '...../..../...../...../.....' }, 'rows of one length, not 5 and 4'],
      [{ layout: '...../.....' }, '5 to 12 rows, not 2'],
      [{ layout: plain, columns: 6 }, 'the 6 columns that are set, not 5'],
      [{ layout: plain.replace('.', 'x') }, 'rows of the marks . _ ~ = # % and P'],
      [{ layout: '.#.#./#.#.#/.#.#./#.#.#/.#.#.' }, 'leave room for a swap'],
      [{ layout: '...../...../...../P..../_....' }, 'above the lowest cell of its column, not on a2'],
      [{ goals: 'beans 20' }, 'a list such as'],
      [{ goals: 'stone-1' }, 'a list such as'],
      [{ goals: 'frost' }, 'leave out frost, since the layout has none'],
      [{ layout: plain.replace('.', '#'), goals: 'crates 2' }, "the layout's 1 crates, not 2"],
      [{ goals: 'stone-6 5', kinds: 5 }, 'the 5 kinds that are set, not 6'],
      [{ goals: 'score 5, score 6' }, 'name score only once'],
      [{ stars: '6000 3000' }, 'two scores, the lower first'],
      [{ goal: 30 }, 'which take goals'],
      [{ moves: 1001 }, 'at most 1000'],
      [{ position: boardWith({}), layout: layoutWith({ b2: '#' }) }, 'which it has not at b2'],
      [{ rules: 'modern', layout: plain }, 'unless the rules are quest'],
      [{ rules: 'classic', position: boardWith({ a1: '_' }) }, 'no gaps'],
    ];
    for (const [options, cause] of faults) it(cause, () => expect(() => quest(options)).to.throw(OptionError, cause));
  });
});

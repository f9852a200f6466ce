import { expect } from 'chai';
import fc from 'fast-check';
import { ActionError, createGame, verify } from '../../../src/logic/index.js';
import { boardWith, columnsOf, nameOf } from './boards.js';

const kindOf = (stone) => parseInt(stone);

function hasLine(columns) {
  const alike = (stone, ...others) => others.every((other) => kindOf(other) === kindOf(stone));
  return columns.some((column, x) =>
    column.some(
      (stone, y) =>
        alike(stone, column[y + 1], column[y + 2]) || alike(stone, columns[x + 1]?.[y], columns[x + 2]?.[y]),
    ),
  );
}

function checkBoard({ state, result }, options) {
  const columns = columnsOf(state.position);
  const stones = columns.flat();
  expect(columns.map((column) => column.filter(Boolean).length)).to.deep.equal(
    Array(options.columns).fill(options.rows),
  );
  expect(stones.filter((stone) => stone === 'P')).to.have.length(1);
  expect(stones.some((stone) => kindOf(stone) > options.kinds)).to.equal(false);
  expect(hasLine(columns), state.position).to.equal(false);
  expect(state.swaps.length > 0).to.equal(result === null);
  expect(result?.reason === 'delivered').to.equal(columns.some(([bottom]) => bottom === 'P'));
}

/** Plays a swap on the text of a classic board, where stones that drop in are `?`. */
function follow(position, swap, waves) {
  let columns = columnsOf(position);
  const [[x1, y1], [x2, y2]] = swap.split('-').map((cell) => [cell.charCodeAt(0) - 97, cell.slice(1) - 1]);
  [columns[x1][y1], columns[x2][y2]] = [columns[x2][y2], columns[x1][y1]];
  for (const { cells } of waves) {
    columns = columns.map((column, x) => {
      const kept = column.filter((_, y) => !cells.includes(nameOf(x, y)));
      return column.map((_, y) => kept[y] ?? '?');
    });
  }
  return columns;
}

const sides = fc.integer({ min: 5, max: 12 });
const anyGame = fc.record({
  rules: fc.constantFrom('classic', 'modern'),
  columns: sides,
  rows: sides,
  kinds: fc.integer({ min: 4, max: 7 }),
  seed: fc.string(),
  goal: fc.constant(0),
});
const picks = fc.array(fc.nat(), { minLength: 20, maxLength: 40 });
const runs = { seed: 7, numRuns: 150 };

function* swapsOf(game, choices) {
  for (const choice of choices) if (!game.result) yield game.state.swaps[choice % game.state.swaps.length];
}

describe('stone-match, on every size and number of kinds', () => {
  for (const rules of ['classic', 'modern']) {
    it(`keeps a ${rules} board full, at rest and playable, and counts what it removes`, () => {
      for (let index = 0; index < 8 * 8 * 4; index++) {
        const options = {
          rules,
          columns: 5 + (index % 8),
          rows: 5 + ((index >> 3) % 8),
          kinds: 4 + (index >> 6),
          goal: 0,
          seed: index,
        };
        const game = createGame('stone-match', options);
        let removed = 0;
        checkBoard(game, options);
        for (const swap of swapsOf(
          game,
          Array.from({ length: 15 }, (_, turn) => turn * 7 + index),
        )) {
          const waves = game.act(swap).filter(({ type }) => type === 'stone-clear');
          waves.forEach(({ cells, cascade, cleared }, depth) => {
            removed += new Set(cells).size;
            expect([cascade, cleared]).to.deep.equal([depth + 1, removed]);
          });
          expect(game.state.cleared).to.equal(removed);
          checkBoard(game, options);
        }
      }
    });
  }

  it('removes only the stones that it reports, and keeps the others in order', () => {
    const property = fc.property(anyGame, picks, (options, choices) => {
      const game = createGame('stone-match', { ...options, rules: 'classic' });
      for (const swap of swapsOf(game, choices)) {
        const { position } = game.state;
        const events = game.act(swap);
        if (events.at(-1).type === 'stone-shuffle') continue;
        const found = columnsOf(game.state.position).flat().join('');
        expect(found).to.match(
          new RegExp(`^${follow(position, swap, events).flat().join('').replaceAll('?', '\\d')}$`),
        );
      }
    });
    fc.assert(property, runs);
  });

  it('plays the same game again from its record, whatever was refused on the way', () => {
    const property = fc.property(anyGame, picks, (options, choices) => {
      const game = createGame('stone-match', options);
      for (const swap of swapsOf(game, choices)) {
        const before = game.state;
        const refused = ['a1-a2', 'b2-c2', 'd3-d4'].find((other) => !before.swaps.includes(other)) ?? 'a1-c1';
        expect(() => game.act(refused)).to.throw(ActionError);
        expect(game.state).to.deep.equal(before);
        game.act(swap);
        game.advance(30);
      }
      game.advance(3600);
      expect(game.result).not.to.equal(null);
      expect(verify(JSON.parse(JSON.stringify(game.record)), options)).to.deep.equal(game.result);
    });
    fc.assert(property, runs);
  });

  it('reshuffles a board with no swap, with the same stones', () => {
    const property = fc.property(sides, sides, fc.string(), (columns, rows, seed) => {
      const position = boardWith({}, columns, rows);
      const game = createGame('stone-match', { position, kinds: 4, seed });
      checkBoard(game, { columns, rows, kinds: 4 });
      expect(game.state).to.include({ shuffles: 1, phone: nameOf(columns - 1, rows - 1) });
      expect([...game.state.position].sort()).to.deep.equal([...position].sort());
    });
    fc.assert(property, runs);
  });
});

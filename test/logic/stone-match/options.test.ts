import { expect } from 'chai';
import { OptionError, createGame } from '../../../src/logic/index.js';
import { boardWith } from './boards.js';

const optionsOf = (options) => createGame('stone-match', options).record.options;
const SMALL = boardWith({ 'a1 b1 d1': '5' }, 6, 5);

describe('stone-match options', () => {
  it('has the defaults of each rule set', () => {
    const classic = {
      rules: 'classic',
      columns: 8,
      rows: 8,
      kinds: 7,
      timeLimit: 60,
      moves: 0,
      goal: 30,
      position: null,
    };
    expect(optionsOf({})).to.deep.equal(classic);
    expect(optionsOf({ rules: 'modern' })).to.deep.equal({ ...classic, rules: 'modern', kinds: 6, goal: 0 });
  });

  it('drops the default time limit where moves is set, but keeps one that is given', () => {
    expect(optionsOf({ moves: 20 })).to.include({ timeLimit: 0 });
    expect(optionsOf({ moves: 20, timeLimit: '1:30' })).to.include({ timeLimit: 90, moves: 20 });
  });

  it('takes the size, and a seventh kind, from a position', () => {
    expect(optionsOf({ position: SMALL })).to.include({ columns: 6, rows: 5, position: SMALL });
    expect(optionsOf({ rules: 'modern', position: SMALL.replaceAll('5', '7') })).to.include({ kinds: 7 });
  });

  it('reads a position as people type it', () => {
    const rows = SMALL.split('/');
    const spaced = rows.map((row) => [...row].join(' '));
    for (const position of [
      SMALL.toLowerCase(),
      rows.join(' '),
      rows.join(', '),
      rows,
      ` ${rows.join(' / ')}/`,
      `\n  ${spaced.join('\r\n  ')}\n`,
    ]) {
      expect(optionsOf({ position }).position).to.equal(SMALL);
    }
  });

  it('names what is wrong with a position', () => {
    const faults = [
      [{ position: SMALL.replace('1', '8') }, 'stones 1 to 7'],
      [{ position: `${SMALL}1` }, 'one length'],
      [{ position: 'P123/2341' }, '5 to 12 columns, not 4'],
      [{ position: boardWith({}, 5, 13) }, '5 to 12 rows, not 13'],
      [{ position: SMALL, columns: 8 }, '8 columns'],
      [{ position: SMALL, kinds: 4 }, '4 kinds'],
      [{ position: SMALL.replace('P', '6') }, 'one phone (P), not 0'],
      [{ position: boardWith({ 'a8 b8': 'P' }) }, 'one phone (P), not 2'],
      [{ position: boardWith({ a1: 'P' }) }, 'above the bottom row'],
      [{ position: boardWith({ 'c2 c3 c4': '5' }) }, 'at c2'],
      [{ position: boardWith({ c2: '5b' }) }, 'classic rules'],
    ];
    for (const [options, cause] of faults) expect(() => optionsOf(options)).to.throw(OptionError, cause);
  });

  it('refuses figures out of range', () => {
    for (const options of [{ columns: 4 }, { rows: 13 }, { kinds: 3 }, { kinds: 8 }, { moves: -1 }, { goal: 1.5 }]) {
      expect(() => optionsOf(options)).to.throw(OptionError, Object.keys(options)[0]);
    }
  });
});

import { expect } from 'chai';
import { BET_NAMES, FACES, HOPS, POINTS, casino, classic, play } from './support.js';

const OUTCOMES = FACES.flatMap((first) => FACES.map((second) => `${first}-${second}`));

/** Every payout and commission on this stake is a whole number of chips. */
const STAKE = 600;

const gcd = (a, b) => (b ? gcd(b, a % b) : Math.abs(a));
const fraction = (top, bottom) => [top / gcd(top, bottom) + 0, bottom / gcd(top, bottom)];
const add = ([a, b], [c, d]) => fraction(a * d + c * b, b * d);
const diceFor = (total) => (total < 7 ? `1-${total - 1}` : `6-${total - 6}`);

/**
 * The exact mean of `worth` at the moment a bet is decided, found by playing all 36 outcomes in real games.
 * A roll that changes nothing for the bet is left out, since the same 36 outcomes follow it.
 */
function mean(start, { worth, position }, rolls = []) {
  const before = position(start(rolls));
  const means = OUTCOMES.flatMap((dice) => {
    const game = start([...rolls, dice]);
    const value = worth(game);
    if (value !== undefined) return [[value, 1]];
    return position(game) === before ? [] : [mean(start, { worth, position }, [...rolls, dice])];
  });
  const [top, bottom] = means.reduce(add);
  return fraction(top, bottom * means.length);
}

function rollAll(game, rolls) {
  rolls.forEach(() => game.act('roll'));
  return game;
}

function edgeOf(name, { opening = [], actions = '' } = {}) {
  const start = (rolls) =>
    rollAll(play(casino({ bankroll: 10_000, rolls: [...opening, ...rolls] }), `${actions}bet ${name} ${STAKE}`), rolls);
  const isLine = /^(dont-)?(pass|come)$/.test(name);
  const isOurs = (bet) => bet === name || (isLine && bet.startsWith(name));
  const [top, bottom] = mean(start, {
    worth: ({ state }) =>
      state.settled.find(({ bet, result }) => isOurs(bet) && result !== 'move' && result !== 'off')?.net,
    position: ({ state }) => (isLine ? `${Object.keys(state.bets)} ${name.endsWith('pass') && state.point}` : ''),
  });
  return fraction(-top, bottom * STAKE).join('/');
}

const byRank = (number, figures) => figures[3 - Math.abs(number - 7)];
const withPoint = (number, before = '') => ({ opening: [diceFor(number)], actions: `${before}roll;` });

/** The point is another number, so that it is still on when the come bet has travelled. */
const withComeBet = (kind, number) => ({
  opening: [diceFor(14 - number), diceFor(number)],
  actions: `roll;bet ${kind} ${STAKE};roll;`,
});

const EDGES = [
  ['pass', '7/495'],
  ['dont-pass', '3/220'],
  ['come', '7/495', withPoint(4)],
  ['dont-come', '3/220', withPoint(4)],
  ...Object.entries({
    field: '1/18',
    'hard-4': '1/9',
    'hard-10': '1/9',
    'hard-6': '1/11',
    'hard-8': '1/11',
    'big-6': '1/11',
    'big-8': '1/11',
  }),
  ...Object.entries({
    'any-seven': '1/6',
    'any-craps': '1/9',
    two: '5/36',
    twelve: '5/36',
    three: '1/9',
    eleven: '1/9',
  }),
  ...Object.entries({ 'c-and-e': '1/9', horn: '1/8', world: '2/15' }),
  ...HOPS.map((name) => [name, name[4] === name[6] ? '5/36' : '1/9']),
  ...POINTS.flatMap((number) => [
    ['pass-odds', '0/1', withPoint(number, `bet pass ${STAKE};`)],
    ['dont-pass-odds', '0/1', withPoint(number, `bet dont-pass ${STAKE};`)],
    [`come-odds-${number}`, '0/1', withComeBet('come', number)],
    [`dont-come-odds-${number}`, '0/1', withComeBet('dont-come', number)],
    [`place-${number}`, byRank(number, ['1/15', '1/25', '1/66']), withPoint(number)],
    [`buy-${number}`, byRank(number, ['1/60', '1/50', '1/44']), withPoint(number)],
    [`lay-${number}`, byRank(number, ['1/60', '1/50', '1/44'])],
  ]),
];

describe('dice-craps: exact chances', () => {
  it('wins the classic pass line 244 times in 495', () => {
    const chance = mean((rolls) => rollAll(classic({ rounds: 1, rolls }), rolls), {
      worth: ({ result }) => (result ? Number(result.outcome === 'win') : undefined),
      position: ({ state }) => state.point,
    });
    expect(chance).to.deep.equal([244, 495]);
  });

  it('has an edge to check for every bet', () => {
    expect([...new Set(EDGES.map(([name]) => name))]).to.have.members(BET_NAMES);
  });

  for (const [name, edge, setting] of EDGES) {
    it(`gives the house ${edge} of ${name}${setting ? ` after ${setting.opening.join(' ')}` : ''}`, () => {
      expect(edgeOf(name, setting)).to.equal(edge);
    });
  }
});
